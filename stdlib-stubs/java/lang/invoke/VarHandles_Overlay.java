package java.lang.invoke;

final class VarHandles_Overlay {
    /** Leaves out a switch for testing the JDK, which would make method handles reachable from every VarHandle. */
    private static VarHandle maybeAdapt(VarHandle handle) {
        return handle;
    }
}
