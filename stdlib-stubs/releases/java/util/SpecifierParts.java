package java.util;

/** Where the parts of a format specifier lie, found without a regular expression. A part that is absent starts at -1. */
final class SpecifierParts {
    private static final String DIGITS = "0123456789";

    final int index;
    final int flags;
    final int flagsEnd;
    final int width;
    final int widthEnd;
    final int precision;
    final int letter; // the conversion, or the t before that of a date

    /** `start` follows the percent sign. */
    SpecifierParts(String format, int start) {
        int digitsEnd = skip(format, start, DIGITS);
        index = digitsEnd > start && format.startsWith("$", digitsEnd) ? start : -1;
        flags = index < 0 ? start : digitsEnd + 1;
        flagsEnd = skip(format, flags, "-#+ 0,(<");
        widthEnd = skip(format, flagsEnd, DIGITS);
        width = widthEnd > flagsEnd ? flagsEnd : -1;
        precision = format.startsWith(".", widthEnd) ? widthEnd : -1;
        letter = precision < 0 ? widthEnd : skip(format, precision + 1, DIGITS);
        if (!isConversion(format, letter) || letter == widthEnd + 1) {
            throw new UnknownFormatConversionException(start < format.length() ? format.substring(start, start + 1) : "%");
        }
    }

    private static int skip(String format, int next, String set) {
        while (next < format.length() && set.indexOf(format.charAt(next)) >= 0) {
            next++;
        }
        return next;
    }

    private static boolean isConversion(String format, int position) {
        char found = position < format.length() ? format.charAt(position) : 0;
        return found == '%' || ((found | ' ') >= 'a' && (found | ' ') <= 'z');
    }

    boolean isDate(String format) {
        return (format.charAt(letter) | ' ') == 't' && isConversion(format, letter + 1);
    }
}
