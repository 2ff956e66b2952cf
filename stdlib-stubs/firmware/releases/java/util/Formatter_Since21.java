package java.util;

class Formatter_Since21 {
    static List<Object> parse(String format) {
        return Formatter_Overlay.split(null, format);
    }

    static Formatter$FormatSpecifier_Overlay newSpecifier(Formatter_Overlay owner) {
        return new Formatter$FormatSpecifier_Overlay('s');
    }

    static Object newText(Formatter_Overlay owner, String format, int start, int end) {
        return new Formatter$FixedString_Overlay(format, start, end);
    }
}
