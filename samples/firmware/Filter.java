/** A moving average, for a C project to link as a static library. */
public class Filter {
    private static final short[] window = new short[8];
    private static int next;
    private static int sum;

    /** Returns the mean of the latest samples. */
    public static int add(short sample) {
        sum += sample - window[next];
        window[next] = sample;
        next = (next + 1) % window.length;
        return sum / window.length;
    }
}
