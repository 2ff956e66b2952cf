package java.lang;

/** Adds the forms without a prefix, which runtime/classes/concatenation.c calls. */
class StringConcatHelper_Since25 {
    static native long prepend(long position, byte[] text, boolean value, String prefix);

    static long prepend(long position, byte[] text, boolean value) {
        return prepend(position, text, value, "");
    }

    static native long prepend(long position, byte[] text, char value, String prefix);

    static long prepend(long position, byte[] text, char value) {
        return prepend(position, text, value, "");
    }

    static native long prepend(long position, byte[] text, int value, String prefix);

    static long prepend(long position, byte[] text, int value) {
        return prepend(position, text, value, "");
    }

    static native long prepend(long position, byte[] text, long value, String prefix);

    static long prepend(long position, byte[] text, long value) {
        return prepend(position, text, value, "");
    }

    static native long prepend(long position, byte[] text, String value, String prefix);

    static long prepend(long position, byte[] text, String value) {
        return prepend(position, text, value, "");
    }
}
