package jdk.internal.math;

/** Computes the powers of ten by which doubles are printed: the library's table of them takes 10 KB of heap. */
class MathUtils_Since21 {
    // A digit times a factor fits in an int.
    private static final int DIGIT_BITS = 16;
    private static final int MOST_FIVES_IN_A_FACTOR = 6;

    // With this many, the greatest power of five fits, and the quotient by it keeps more bits than a result has.
    private static final int DIGITS = 56;
    private static final int HALF_BITS = 63;

    static {}

    static long pow10(int exponent) {
        long power = 1;
        for (int i = 0; i < exponent; i++) {
            power *= 10;
        }
        return power;
    }

    /** These are the halves of one more than the leading 126 bits of 10 to the -k. The sum never carries. */
    static long g1(int k) {
        return leadingBits(scaledPowerOfFive(-k), 0);
    }

    static long g0(int k) {
        return leadingBits(scaledPowerOfFive(-k), HALF_BITS) + 1;
    }

    /** Times some power of two and rounded down, with the least digit first. */
    private static char[] scaledPowerOfFive(int exponent) {
        char[] digits = new char[DIGITS];
        digits[exponent < 0 ? DIGITS - 1 : 0] = 1;
        for (int left = Math.abs(exponent); left > 0; left -= MOST_FIVES_IN_A_FACTOR) {
            int fives = Math.min(left, MOST_FIVES_IN_A_FACTOR);
            int factor = (int) pow10(fives) >> fives;
            int carry = 0;
            for (int i = 0; exponent > 0 && i < DIGITS; i++, carry >>= DIGIT_BITS) {
                carry += digits[i] * factor;
                digits[i] = (char) carry;
            }
            for (int i = DIGITS - 1; exponent < 0 && i >= 0; i--, carry %= factor) {
                carry = carry << DIGIT_BITS | digits[i];
                digits[i] = (char) (carry / factor);
            }
        }
        return digits;
    }

    private static long leadingBits(char[] digits, int skipped) {
        int highest = DIGITS * DIGIT_BITS - 1;
        while (bitAt(digits, highest) == 0) {
            highest--;
        }
        long bits = 0;
        for (int i = 0; i < HALF_BITS; i++) {
            bits = bits << 1 | bitAt(digits, highest - skipped - i);
        }
        return bits;
    }

    private static int bitAt(char[] digits, int place) {
        return place < 0 ? 0 : digits[place / DIGIT_BITS] >> place % DIGIT_BITS & 1;
    }
}
