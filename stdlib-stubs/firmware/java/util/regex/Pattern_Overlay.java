package java.util.regex;

/** Leaves out what needs Unicode's data files. */
class Pattern_Overlay {
    private static String normalize(String pattern) {
        throw new UnsupportedOperationException("firmware has no canonical equivalence");
    }

    private int N() {
        throw new UnsupportedOperationException("firmware has no names of characters");
    }
}
