package java.nio.charset;

/** Does without the cache, which is a ConcurrentHashMap. */
class CoderResult_Overlay {
    private static final int CR_MALFORMED = 2;
    private static final int CR_UNMAPPABLE = 3;

    CoderResult_Overlay(int type, int length) {}

    private static CoderResult error(int type, int length) {
        if (length <= 0) {
            throw new IllegalArgumentException("Non-positive length");
        }
        return (CoderResult) (Object) new CoderResult_Overlay(type, length);
    }

    public static CoderResult malformedForLength(int length) {
        return error(CR_MALFORMED, length);
    }

    public static CoderResult unmappableForLength(int length) {
        return error(CR_UNMAPPABLE, length);
    }
}
