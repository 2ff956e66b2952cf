package java.text;

import java.util.Locale;
import jdk.internal.jvmc.Embedded;
import sun.text.RuleBasedBreakIterator;

/** String.toLowerCase needs the ends of words for Greek sigma. A closed executable finds them without a provider. */
abstract class BreakIterator_Overlay {
    public static native BreakIterator getWordInstance$original(Locale locale);

    public static BreakIterator getWordInstance(Locale locale) {
        if (!Embedded.isClosed()) {
            return getWordInstance$original(locale);
        }
        String rules = "sun/text/resources/WordBreakIteratorData";
        return new RuleBasedBreakIterator(rules, Embedded.readResource("java.base", rules));
    }
}
