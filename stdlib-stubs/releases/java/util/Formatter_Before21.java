package java.util;

/** JDK 17 parses formats with a regular expression, which every program that formats would then have to compile. */
class Formatter_Before21 {
    static {}

    private List<Object> parse(String format) {
        List<Object> pieces = new ArrayList<>();
        int next = 0;
        for (int percent; (percent = format.indexOf('%', next)) >= 0; ) {
            if (percent > next) {
                pieces.add(new Formatter$FixedString_Before21(this, format, next, percent));
            }
            Formatter$FormatSpecifier_Before21 specifier = new Formatter$FormatSpecifier_Before21(this, 's');
            next = specifier.read(format, new SpecifierParts(format, percent + 1));
            pieces.add(specifier);
        }
        if (next < format.length()) {
            pieces.add(new Formatter$FixedString_Before21(this, format, next, format.length()));
        }
        return pieces;
    }
}
