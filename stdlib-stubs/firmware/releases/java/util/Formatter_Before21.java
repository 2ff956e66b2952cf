package java.util;

class Formatter_Before21 {
    private List<Object> parse(String format) {
        return Formatter_Overlay.split((Formatter_Overlay) (Object) this, format);
    }

    static Formatter$FormatSpecifier_Overlay newSpecifier(Formatter_Overlay owner) {
        return new Formatter$FormatSpecifier_Overlay(owner, 's');
    }

    static Object newText(Formatter_Overlay owner, String format, int start, int end) {
        return new Formatter$FixedString_Overlay(owner, format, start, end);
    }

    private char zero() {
        return '0';
    }
}
