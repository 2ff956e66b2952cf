package java.util;

/** Finds the specifiers without a regular expression. Every locale that firmware has formats as no locale does. */
class Formatter_Overlay {
    static {}

    private List<Object> parse(String format) {
        List<Object> pieces = new ArrayList<>();
        for (int next = 0; next < format.length(); ) {
            if (format.charAt(next) == '%') {
                Formatter$FormatSpecifier_Overlay specifier = new Formatter$FormatSpecifier_Overlay(this, 's');
                next = specifier.read(format, next + 1);
                pieces.add(specifier);
            } else {
                int start = next;
                next = format.indexOf('%', start) < 0 ? format.length() : format.indexOf('%', start);
                pieces.add(new Formatter$FixedString_Overlay(this, format, start, next));
            }
        }
        return pieces;
    }

    public native Formatter format$original(Locale locale, String format, Object... arguments);

    public Formatter format(Locale locale, String format, Object... arguments) {
        return format$original(null, format, arguments);
    }

    private char zero() {
        return '0';
    }
}
