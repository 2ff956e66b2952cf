package java.text;

import java.util.Locale;

/** JDK 17's Formatter asks for these at each number, and making them goes through much code that is seldom compiled. */
class DecimalFormatSymbols_Before21 {
    private static volatile DecimalFormatSymbols latest;

    private static native DecimalFormatSymbols getInstance$original(Locale locale);

    private Locale locale;

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        DecimalFormatSymbols symbols = latest;
        if (symbols == null || !((DecimalFormatSymbols_Before21) (Object) symbols).locale.equals(locale)) {
            symbols = getInstance$original(locale);
            // A provider of the program's own may give anything.
            if (symbols.getClass() != DecimalFormatSymbols.class) {
                return symbols;
            }
            latest = symbols;
        }
        return (DecimalFormatSymbols) symbols.clone();
    }
}
