package java.lang;

/** HotSpot does not take these from StrictMath either, and the C library's results are far closer to its own. */
final class Math_Overlay {
    private static native double platformSin(double x);

    private static native double platformCos(double x);

    private static native double platformTan(double x);

    private static native double platformExp(double x);

    private static native double platformLog(double x);

    private static native double platformPow(double base, double exponent);

    public static double sin(double x) {
        return platformSin(x);
    }

    public static double cos(double x) {
        return platformCos(x);
    }

    public static double tan(double x) {
        return platformTan(x);
    }

    public static double exp(double x) {
        return platformExp(x);
    }

    public static double log(double x) {
        return platformLog(x);
    }

    public static double pow(double base, double exponent) {
        return platformPow(base, exponent);
    }
}
