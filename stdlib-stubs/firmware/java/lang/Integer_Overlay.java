package java.lang;

/** Fills the cache as it is used: a full one takes 5 KB of heap. */
@SuppressWarnings("removal")
class Integer_Overlay {
    private static Integer[] small;

    public static Integer valueOf(int value) {
        if (value != (byte) value) {
            return new Integer(value);
        }
        if (small == null) {
            small = new Integer[1 << Byte.SIZE];
        }
        int index = value & 0xff;
        return small[index] != null ? small[index] : (small[index] = new Integer(value));
    }
}
