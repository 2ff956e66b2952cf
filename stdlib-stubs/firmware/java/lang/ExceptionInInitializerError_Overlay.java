package java.lang;

/** The initialiser serves only serialisation. */
class ExceptionInInitializerError_Overlay {
    static {}
}
