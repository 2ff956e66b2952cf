package java.math;

/** The library's Toom-Cook is made of fork-join tasks. Karatsuba's method serves any number that fits a small heap. */
class BigInteger_Since21 {
    private static native BigInteger multiplyKaratsuba(BigInteger left, BigInteger right);

    private native BigInteger squareKaratsuba();

    private static BigInteger multiplyToomCook3(BigInteger left, BigInteger right, boolean isParallel, int depth) {
        return multiplyKaratsuba(left, right);
    }

    private BigInteger squareToomCook3(boolean isParallel, int depth) {
        return squareKaratsuba();
    }
}
