/** Calls C on a Cortex-M: see clock.c. */
public class Clock {
    /** Starts the SysTick timer, and returns the period that it has taken, in cycles. */
    private static native int start(int cycles);

    public static void main(String[] arguments) {
        System.out.println("A tick is " + start(25_000) + " cycles.");
    }
}
