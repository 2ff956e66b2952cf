package java.util;

class Formatter$FormatSpecifier_Before21 {
    private Formatter$Flags_Before21 f;
    private boolean dt;
    private char c;

    Formatter$FormatSpecifier_Before21(Formatter_Before21 owner, char conversion) {}

    private native void index(String format, int start, int end);

    private native void flags(String format, int start, int end);

    private native void width(String format, int start, int end);

    private native void precision(String format, int start, int end);

    private native void conversion(char letter);

    private native void checkDateTime();

    private native void checkGeneral();

    private native void checkCharacter();

    private native void checkInteger();

    private native void checkFloat();

    private native void checkText();

    /** Returns the specifier's end. */
    int read(String format, SpecifierParts parts) {
        index(format, parts.index, parts.flags);
        flags(format, parts.flags, parts.flagsEnd);
        width(format, parts.width, parts.widthEnd);
        precision(format, parts.precision, parts.letter);
        dt = parts.isDate(format);
        if (dt) {
            if (format.charAt(parts.letter) == 'T') {
                f.add(Formatter$Flags_Before21.UPPERCASE);
            }
            conversion(format.charAt(parts.letter + 1));
            checkDateTime();
            return parts.letter + 2;
        }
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
