package java.io;

/** Many initialisers make these, so their toString and compareTo are often reachable. They must not bring interning. */
class ObjectStreamField_Before21 {
    private Class<?> type;

    static native String getClassSignature(Class<?> type);

    String getSignature() {
        return getClassSignature(type);
    }
}
