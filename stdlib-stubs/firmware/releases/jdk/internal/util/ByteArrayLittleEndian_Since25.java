package jdk.internal.util;

/** Does without variable handles, for UUID. */
class ByteArrayLittleEndian_Since25 {
    static {}

    public static void setInt(byte[] array, int offset, int value) {
        ByteArray_Since21.set(array, offset, Integer.BYTES, Integer.reverseBytes(value));
    }

    public static void setLong(byte[] array, int offset, long value) {
        ByteArray_Since21.set(array, offset, Long.BYTES, Long.reverseBytes(value));
    }
}
