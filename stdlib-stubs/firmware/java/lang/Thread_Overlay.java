package java.lang;

/** There is no Thread object, but the one thread can still wait. */
class Thread_Overlay {
    private static final long NANOSECONDS_PER_MILLISECOND = 1_000_000;

    static {}

    public static void sleep(long milliseconds) {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        long start = System.nanoTime();
        while ((System.nanoTime() - start) / NANOSECONDS_PER_MILLISECOND < milliseconds) {
            Thread.onSpinWait();
        }
    }

    public static void yield() {}
}
