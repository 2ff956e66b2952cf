package java.util;

class Formatter$FormatSpecifier_Overlay {
    private char c;

    Formatter$FormatSpecifier_Overlay(Formatter_Overlay owner, char conversion) {}

    Formatter$FormatSpecifier_Overlay(char conversion) {}

    private native void index(String format, int start, int end);

    private native void flags(String format, int start, int end);

    private native void width(String format, int start, int end);

    private native void precision(String format, int start, int end);

    private native void conversion(char letter);

    private native void checkGeneral();

    private native void checkCharacter();

    private native void checkInteger();

    private native void checkFloat();

    private native void checkText();

    /** The library's takes a regular expression. */
    private String hexDouble(double value, int precision) {
        throw new UnsupportedOperationException("firmware cannot format hexadecimal floating-point numbers");
    }

    /** Reads what follows a percent sign, and returns its end. */
    int read(String format, int start) {
        SpecifierParts parts = new SpecifierParts(format, start);
        if (parts.isDate(format)) {
            throw new UnsupportedOperationException("firmware cannot format dates and times");
        }
        index(format, parts.index, parts.flags);
        flags(format, parts.flags, parts.flagsEnd);
        width(format, parts.width, parts.widthEnd);
        precision(format, parts.precision, parts.letter);
        conversion(format.charAt(parts.letter));
        switch (c) {
            case 'b', 'h', 's' -> checkGeneral();
            case 'c' -> checkCharacter();
            case 'd', 'o', 'x' -> checkInteger();
            case 'a', 'e', 'f', 'g' -> checkFloat();
            default -> checkText();
        }
        return parts.letter + 1;
    }
}
