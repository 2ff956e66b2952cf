package jdk.internal.util;

/** Does without variable handles, for the data streams. */
class ByteArray_Since21 {
    static {}

    private static long get(byte[] array, int offset, int size) {
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << Byte.SIZE | array[offset + i] & 0xff;
        }
        return bits;
    }

    static void set(byte[] array, int offset, int size, long bits) {
        for (int i = size - 1; i >= 0; i--, bits >>= Byte.SIZE) {
            array[offset + i] = (byte) bits;
        }
    }

    public static char getChar(byte[] array, int offset) {
        return (char) get(array, offset, Character.BYTES);
    }

    public static void setChar(byte[] array, int offset, char value) {
        set(array, offset, Character.BYTES, value);
    }

    public static short getShort(byte[] array, int offset) {
        return (short) get(array, offset, Short.BYTES);
    }

    public static void setShort(byte[] array, int offset, short value) {
        set(array, offset, Short.BYTES, value);
    }

    public static int getUnsignedShort(byte[] array, int offset) {
        return (int) get(array, offset, Short.BYTES);
    }

    public static void setUnsignedShort(byte[] array, int offset, int value) {
        set(array, offset, Short.BYTES, value);
    }

    public static int getInt(byte[] array, int offset) {
        return (int) get(array, offset, Integer.BYTES);
    }

    public static void setInt(byte[] array, int offset, int value) {
        set(array, offset, Integer.BYTES, value);
    }

    public static long getLong(byte[] array, int offset) {
        return get(array, offset, Long.BYTES);
    }

    public static void setLong(byte[] array, int offset, long value) {
        set(array, offset, Long.BYTES, value);
    }

    public static float getFloat(byte[] array, int offset) {
        return Float.intBitsToFloat((int) get(array, offset, Float.BYTES));
    }

    public static void setFloat(byte[] array, int offset, float value) {
        set(array, offset, Float.BYTES, Float.floatToIntBits(value));
    }

    public static double getDouble(byte[] array, int offset) {
        return Double.longBitsToDouble(get(array, offset, Double.BYTES));
    }

    public static void setDouble(byte[] array, int offset, double value) {
        set(array, offset, Double.BYTES, Double.doubleToLongBits(value));
    }
}
