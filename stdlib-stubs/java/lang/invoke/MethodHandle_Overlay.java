package java.lang.invoke;

abstract class MethodHandle_Overlay {
    /** A form for one handle alone would only help a JIT compiler. */
    void maybeCustomize() {}
}
