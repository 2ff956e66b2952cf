package jdk.internal.vm;

/** The VM generates no stubs, so the library calls C through libffi: see runtime/foreign/. */
class ForeignLinkerSupport_Since21 {
    private static boolean isSupported0() {
        return false;
    }
}
