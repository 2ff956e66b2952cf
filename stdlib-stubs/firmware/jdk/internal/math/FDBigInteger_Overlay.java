package jdk.internal.math;

/** Computes powers of five as they are needed: the library's cache of them takes more than 30 KB of heap. */
class FDBigInteger_Overlay {
    static final int[] SMALL_5_POW = new int[14];
    static final long[] LONG_5_POW = new long[27];
    public static final FDBigInteger ZERO = FDBigInteger.valueOfMulPow52(0, 0, 0);

    static {
        long power = 1;
        for (int i = 0; i < LONG_5_POW.length; i++, power *= 5) {
            LONG_5_POW[i] = power;
            if (i < SMALL_5_POW.length) {
                SMALL_5_POW[i] = (int) power;
            }
        }
        ZERO.makeImmutable();
    }

    private static FDBigInteger big5pow(int exponent) {
        FDBigInteger power = FDBigInteger.valueOfMulPow52(1, 0, 0);
        for (int step = SMALL_5_POW.length - 1; exponent > 0; exponent -= step) {
            power = power.multByPow52(Math.min(exponent, step), 0);
        }
        return power;
    }

    /** Only a debugger asks, and decimal would bring BigInteger. */
    @Override
    public String toString() {
        return super.toString();
    }
}
