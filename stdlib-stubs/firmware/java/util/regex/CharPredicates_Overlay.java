package java.util.regex;

/** The tables of scripts and blocks would fill a small heap. */
class CharPredicates_Overlay {
    static Pattern.CharPredicate forUnicodeScript(String name) {
        throw new UnsupportedOperationException("firmware has no Unicode scripts");
    }

    static Pattern.CharPredicate forUnicodeBlock(String name) {
        throw new UnsupportedOperationException("firmware has no Unicode blocks");
    }
}
