// A library for the C firmware in host.c.
public class Filter {
    private static int[] history = new int[0];

    private static native int offset();

    public static int add(short sample) {
        history = java.util.Arrays.copyOf(history, history.length + 1);
        history[history.length - 1] = sample + offset();
        return history.length;
    }

    public static double mean(double scale, boolean negates) {
        long sum = 0;
        for (int sample : history) {
            sum += sample;
        }
        return (negates ? -sum : sum) * scale / history.length - 0.25;
    }

    public static int at(int index) {
        return history[index];
    }
}
