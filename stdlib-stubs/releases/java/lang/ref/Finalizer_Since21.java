package java.lang.ref;

class Finalizer_Since21 {
    private static boolean isFinalizationEnabled() {
        return true;
    }

    private static void reportComplete(Object finalized) {}
}
