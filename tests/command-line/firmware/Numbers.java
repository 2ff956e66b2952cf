// Floating point and long arithmetic, much of which is libgcc's and picolibc's on bare metal: a digest for each operation.
public class Numbers {
    private static final int ROUNDS = 10_000;

    private static final long[] digests = new long[32];
    private static int next;
    private static long seed = 0x2545f4914f6cdd1dL;

    static long random() {
        seed ^= seed << 13;
        seed ^= seed >>> 7;
        return seed ^= seed << 17;
    }

    // Runs of ones and zeroes, and exponents that lie close together, provoke carries and ties.
    static long pattern() {
        long bits = random() % 3 == 0 ? random() : (-1L << random()) ^ (-1L << random()) ^ random() & 1;
        return random() % 4 == 0 ? bits : bits & 0x800fffffffffffffL | 1023 + random() % 66 << 52;
    }

    static void note(long value) {
        digests[next] = Long.rotateLeft(digests[next++] * 31 + value, 7);
    }

    static void note(double value) {
        note(Double.doubleToLongBits(value));
    }

    static void showHardCases(double... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            for (double result : new double[] {pairs[i] + pairs[i + 1], Math.ceil(pairs[i]), Math.floor(-pairs[i])}) {
                System.out.println(Double.doubleToLongBits(result));
            }
        }
    }

    public static void main(String[] args) {
        showHardCases(0x1.ffffffffffc01p14, 0x1.0000000000001p-18, 1, -0x1.0000080000001p-33, 2147483647.5, 0);
        for (int round = 0; round < ROUNDS; round++, next = 0) {
            long whole = pattern() >> random();
            double x = Double.longBitsToDouble(pattern());
            double y = Double.longBitsToDouble(pattern());
            float p = (float) x;
            float q = round % 2 == 0 ? (float) y : Float.intBitsToFloat((int) pattern());
            for (double result : new double[] {x + y, x - y, x * y, x / y, x % y, Math.sqrt(x), p + q, p - q, p * q,
                    p / q, p % q, Math.floor(x), Math.ceil(x), Math.rint(x), (double) whole, (float) whole,
                    Math.IEEEremainder(x, y), StrictMath.tan(x), StrictMath.pow(x, y), StrictMath.log(x)}) {
                note(result);
            }
            note((long) x);
            note((int) x);
            note((long) p);
            note((int) q);
            note(whole / (pattern() >> random() | 1));
            note(whole % (pattern() >> random() | 1));
            note(x < y ? 1 : p >= q ? 2 : 3);
        }
        for (int i = 0; digests[i] != 0; i++) {
            System.out.println(i + ": " + digests[i]);
        }
    }
}
