package java.io;

/** Brings no interning, as on JDK 17. */
class ObjectStreamField_Since21 {
    private Class<?> type;

    String getSignature() {
        return type.descriptorString();
    }
}
