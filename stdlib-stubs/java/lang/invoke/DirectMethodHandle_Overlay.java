package java.lang.invoke;

class DirectMethodHandle_Overlay {
    MemberName member;

    /** Keeps the form that checks, where the library would swap it: callers count on a handle's form staying. */
    private void ensureInitialized() {
        MethodHandleStatics.UNSAFE.ensureClassInitialized(member.getDeclaringClass());
    }
}
