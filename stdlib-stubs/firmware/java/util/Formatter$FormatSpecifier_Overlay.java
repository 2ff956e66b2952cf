package java.util;

class Formatter$FormatSpecifier_Overlay {
    private static final String DIGITS = "0123456789";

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

    private static int skip(String format, int next, String set) {
        while (next < format.length() && set.indexOf(format.charAt(next)) >= 0) {
            next++;
        }
        return next;
    }

    /** Reads what follows a percent sign, and returns its end. */
    int read(String format, int start) {
        int digitsEnd = skip(format, start, DIGITS);
        int flagsStart = digitsEnd > start && format.startsWith("$", digitsEnd) ? digitsEnd + 1 : start;
        int widthStart = skip(format, flagsStart, "-#+ 0,(<");
        int widthEnd = skip(format, widthStart, DIGITS);
        int end = format.startsWith(".", widthEnd) ? skip(format, widthEnd + 1, DIGITS) : widthEnd;
        char letter = end < format.length() && end != widthEnd + 1 ? format.charAt(end) : 0;
        if (letter != '%' && ((letter | ' ') < 'a' || (letter | ' ') > 'z')) {
            throw new UnknownFormatConversionException(start < format.length() ? format.substring(start, start + 1) : "%");
        }
        if ((letter | ' ') == 't') {
            throw new UnsupportedOperationException("firmware cannot format dates and times");
        }
        index(format, flagsStart > start ? start : -1, flagsStart);
        flags(format, flagsStart, widthStart);
        width(format, widthEnd > widthStart ? widthStart : -1, widthEnd);
        precision(format, end > widthEnd ? widthEnd : -1, end);
        conversion(letter);
        switch (c) {
            case 'b', 'h', 's' -> checkGeneral();
            case 'c' -> checkCharacter();
            case 'd', 'o', 'x' -> checkInteger();
            case 'a', 'e', 'f', 'g' -> checkFloat();
            default -> checkText();
        }
        return end + 1;
    }
}
