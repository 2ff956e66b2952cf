/** Collects a known number of times, says "ready", and ends when its input does. */
public class Churn {
    static byte[] kept;
    static volatile byte[] dropped;

    public static void main(String[] args) throws Exception {
        kept = new byte[8 << 20];
        for (int i = 0; i < 5000; i++) {
            dropped = new byte[10_000];
        }
        System.gc();
        System.gc();
        System.out.println("ready");
        System.in.read();
    }
}
