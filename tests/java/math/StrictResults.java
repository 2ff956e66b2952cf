// StrictMath gives the same bits as on `java`: on special values, near each threshold, and on seeded random arguments.
//| modes = ["optimized", "all-interpreted"]
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

public class StrictResults {
    static final double[] LANDMARKS = {
        0, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NaN,
        0x1p-57, 0x1p-55, 0x1p-54, 0x1p-29, 0x1p-28, 0x1p-27, 0x1p-20, 0.25, 0.2929, 0.29289, 0.3, 0.34657359, 0.41421356,
        0.4375, 0.5, 0.6744, 0.6875, 0.69, 0.70710678, 0.71, 0.78125, Math.PI / 4, 0.975, 1, 1.03972077, 1.1875, 1.38,
        1.41421356, 1.42, Math.PI / 2, 2, Math.PI * 0.75, 2.4375, 3, 10, 13.5, 22, 38.8162421, 709.782712893384,
        710.4758600739439, 0x1p20 * Math.PI / 2, 0x1p53, 0x1p66, 1e22, 0x1.6ac5b262ca1ffp849,
    };
    static long seed = 1;

    static long next() {
        seed ^= seed << 13;
        seed ^= seed >>> 7;
        seed ^= seed << 17;
        return seed;
    }

    static double near(double value, int bits) {
        return Double.longBitsToDouble(Double.doubleToLongBits(value) + (bits == 0 ? 0 : next() >> (64 - bits)));
    }

    static double argument() {
        double sign = next() < 0 ? -1 : 1;
        double fraction = (next() >>> 11) * 0x1p-53;
        int choice = (int) (next() >>> 33);
        return sign * switch ((int) (next() >>> 61)) {
            case 0 -> Double.longBitsToDouble(next());
            case 1 -> fraction;
            case 2 -> fraction * 750;
            case 3 -> Math.scalb(fraction, choice % 100 - 40);
            case 4 -> near((choice >> choice % 31) * (Math.PI / 2), (int) (next() >>> 59));
            case 5 -> LANDMARKS[choice % LANDMARKS.length];
            default -> near(LANDMARKS[choice % LANDMARKS.length], (int) (fraction * 44));
        };
    }

    static void binary(String name, int count, DoubleBinaryOperator function) {
        long hash = 0;
        for (int i = 0; i < count; i++) {
            hash = Long.rotateLeft(hash, 5) * 31 + Double.doubleToLongBits(function.applyAsDouble(argument(), argument()));
        }
        System.out.println(name + " " + Long.toHexString(hash));
    }

    static void unary(String name, int count, DoubleUnaryOperator function) {
        binary(name, count, (x, unused) -> function.applyAsDouble(x));
    }

    public static void main(String[] args) {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 20_000;
        unary("sin", count, StrictMath::sin);
        unary("cos", count, StrictMath::cos);
        unary("tan", count, StrictMath::tan);
        unary("asin", count, StrictMath::asin);
        unary("acos", count, StrictMath::acos);
        unary("atan", count, StrictMath::atan);
        unary("log", count, StrictMath::log);
        unary("log10", count, StrictMath::log10);
        unary("log1p", count, StrictMath::log1p);
        unary("expm1", count, StrictMath::expm1);
        unary("sinh", count, StrictMath::sinh);
        unary("cosh", count, StrictMath::cosh);
        unary("tanh", count, StrictMath::tanh);
        unary("sqrt", count, StrictMath::sqrt);
        binary("atan2", count, StrictMath::atan2);
        binary("IEEEremainder", count, StrictMath::IEEEremainder);
    }
}
