package java.lang;

/**
 * Formats the library's own messages in a closed executable, which has no Formatter and no locale data. The compiler
 * has checked that each conversion is %s, %d, %x, %X or %n, with no more than a width or the flag '<'.
 */
final class MessageFormatter {
    private MessageFormatter() {}

    static String format(String format, Object[] arguments) {
        StringBuilder out = new StringBuilder();
        int used = 0;
        for (int next = 0; next < format.length(); next++) {
            if (format.charAt(next) != '%') {
                out.append(format.charAt(next));
                continue;
            }
            boolean repeats = format.charAt(++next) == '<';
            next += repeats ? 1 : 0;
            char padding = format.charAt(next) == '0' ? '0' : ' ';
            int width = 0;
            for (; format.charAt(next) <= '9'; next++) {
                width = 10 * width + format.charAt(next) - '0';
            }
            char conversion = format.charAt(next);
            String text = conversion == 'n' ? "\n" : convert(conversion, arguments[repeats ? used - 1 : used++]);
            for (int i = text.length(); i < width; i++) {
                out.append(padding);
            }
            out.append(text);
        }
        return out.toString();
    }

    private static String convert(char conversion, Object value) {
        if (conversion == 's' || conversion == 'd' || value == null) {
            return String.valueOf(value);
        }
        long mask = value instanceof Long ? -1
                : value instanceof Integer ? 0xffffffffL : value instanceof Short ? 0xffff : 0xff;
        char[] digits = Long.toHexString(((Number) value).longValue() & mask).toCharArray();
        for (int i = 0; i < digits.length && conversion == 'X'; i++) {
            digits[i] -= digits[i] >= 'a' ? 'a' - 'A' : 0;
        }
        return new String(digits);
    }
}
