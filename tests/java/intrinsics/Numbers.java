// Exact and unsigned arithmetic, floating-point corners, and BigInteger's multiplications.
//| modes = ["optimized"]
import java.math.BigInteger;
import java.util.Random;
import java.util.function.*;

public class Numbers {
    static final Random random = new Random(3);
    static final long[] LONGS = {0, 1, -1, 2, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE, 3037000500L, 1L << 32,
            Long.MAX_VALUE, Long.MIN_VALUE, random.nextLong(), random.nextLong()};
    static final double[] DOUBLES = {0.0, -0.0, 1, -1, 2, -2, 4, Double.NaN, 1 / 0.0, -1 / 0.0};

    static void integers(String name, LongBinaryOperator operator) {
        StringBuilder results = new StringBuilder();
        String failure = "";
        for (long left : LONGS) {
            for (long right : LONGS) {
                try {
                    results.append(operator.applyAsLong(left, right));
                } catch (ArithmeticException e) {
                    results.append('!');
                    failure = e + " at " + e.getStackTrace()[0];
                }
            }
        }
        System.out.println(name + " " + results.toString().hashCode() + " " + failure);
    }

    // Math may be off in the last place, but not by as much as a float shows.
    static void reals(String name, DoubleBinaryOperator operator) {
        System.out.print(name);
        for (double left : DOUBLES) {
            for (double right : DOUBLES) {
                System.out.print(" " + (float) operator.applyAsDouble(left, right));
            }
        }
        System.out.println();
    }

    // Words of all ones or zeros make the longest carries.
    static BigInteger number(int words) {
        byte[] bytes = new byte[4 * words];
        random.nextBytes(bytes);
        int kind = random.nextInt(3);
        for (int i = 0; i < bytes.length && kind > 0; i++) {
            bytes[i] = (byte) (kind == 1 || bytes[i | 3] > -64 ? -1 : 0);
        }
        return new BigInteger(1, bytes).setBit(32 * words - 1 - random.nextInt(2) * random.nextInt(32));
    }

    static void bigIntegers() {
        long products = 0;
        long squares = 0;
        long powers = 0;
        for (int words = 1; words < 132; words++) {
            for (int other : new int[] {1, 2, 3, words, 1 + random.nextInt(80), 1020 + random.nextInt(1100)}) {
                products = products * 31 + number(words).multiply(number(other)).hashCode();
            }
            squares = squares * 31 + number(words).pow(2).hashCode();
            powers = powers * 31 + number(words).modPow(number(1), number(words).setBit(0)).hashCode();
        }
        for (int words = 511; words < 515; words++) {
            powers = powers * 31 + number(words).modPow(BigInteger.valueOf(65537), number(words).setBit(0)).hashCode();
        }
        System.out.println(products + " " + squares + " " + powers + " " + number(30000).multiply(number(70)).hashCode());
    }

    public static void main(String[] args) {
        integers("addExact", Math::addExact);
        integers("subtractExact", Math::subtractExact);
        integers("multiplyExact", (a, b) -> Math.multiplyExact(a, b));
        integers("addExact of ints", (a, b) -> Math.addExact((int) a, (int) b));
        integers("subtractExact of ints", (a, b) -> Math.subtractExact((int) a, (int) b));
        integers("multiplyExact of ints", (a, b) -> Math.multiplyExact((int) a, (int) b));
        integers("multiplyHigh", Math::multiplyHigh);
        integers("divideUnsigned", Long::divideUnsigned);
        integers("remainderUnsigned", Long::remainderUnsigned);
        integers("reverse", (a, b) -> Long.reverse(a) + Integer.reverse((int) b));
        integers("reverseBytes", (a, b) -> Short.reverseBytes((short) a) * 100000L + Character.reverseBytes((char) b));
        reals("min", Math::min);
        reals("max", Math::max);
        reals("min of floats", (a, b) -> Math.min((float) a, (float) b));
        reals("max of floats", (a, b) -> Math.max((float) a, (float) b));
        reals("copySign", (a, b) -> Math.copySign(a, b) + Math.copySign((float) b, (float) a));
        reals("pow", Math::pow);
        reals("pow of a half", (a, b) -> Math.pow(a, b / 2) + Math.pow(a, 2));
        reals("sin", (a, b) -> Math.sin(a * b));
        reals("cos", (a, b) -> Math.cos(a * b));
        reals("tan", (a, b) -> Math.tan(a * b));
        reals("exp", (a, b) -> Math.exp(a * b));
        reals("log", (a, b) -> Math.log(a * b));
        bigIntegers();
    }
}
