package java.util;

/** Finds the specifiers without a regular expression. Every locale that firmware has formats as no locale does. */
class Formatter_Overlay {
    static {}

    /** These two are for each release to define. `owner` is null where the pieces have none. */
    static native Formatter$FormatSpecifier_Overlay newSpecifier(Formatter_Overlay owner);

    static native Object newText(Formatter_Overlay owner, String format, int start, int end);

    static List<Object> split(Formatter_Overlay owner, String format) {
        List<Object> pieces = new ArrayList<>();
        for (int next = 0; next < format.length(); ) {
            if (format.charAt(next) == '%') {
                Formatter$FormatSpecifier_Overlay specifier = newSpecifier(owner);
                next = specifier.read(format, next + 1);
                pieces.add(specifier);
            } else {
                int start = next;
                next = format.indexOf('%', start) < 0 ? format.length() : format.indexOf('%', start);
                pieces.add(newText(owner, format, start, next));
            }
        }
        return pieces;
    }

    public native Formatter format$original(Locale locale, String format, Object... arguments);

    public Formatter format(Locale locale, String format, Object... arguments) {
        return format$original(null, format, arguments);
    }
}
