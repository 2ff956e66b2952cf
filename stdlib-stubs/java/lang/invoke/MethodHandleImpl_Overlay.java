package java.lang.invoke;

/** Gathers no profiles, which are for a JIT compiler. */
abstract class MethodHandleImpl_Overlay {
    static MethodHandle profile(MethodHandle target) {
        return target;
    }

    static boolean profileBoolean(boolean result, int[] counters) {
        return result;
    }
}
