package java.lang;

/** Fills the cache as it is used: a full one takes 5 KB of heap. */
@SuppressWarnings("removal")
class Long_Overlay {
    private static Long[] small;

    public static Long valueOf(long value) {
        if (value != (byte) value) {
            return new Long(value);
        }
        if (small == null) {
            small = new Long[1 << Byte.SIZE];
        }
        int index = (int) value & 0xff;
        return small[index] != null ? small[index] : (small[index] = new Long(value));
    }
}
