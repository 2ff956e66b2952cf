package java.util.regex;

/** A pattern can still ask for this with the flag (?c). */
class Pattern$NFCCharProperty_Overlay {
    boolean match(Matcher matcher, int index, CharSequence text) {
        throw new UnsupportedOperationException("firmware has no canonical equivalence");
    }
}
