package java.lang;

/** Does without Unsafe. */
class StringConcatHelper_Overlay {
    static {}

    static byte[] newArray(long lengthAndCoder) {
        int size = (int) lengthAndCoder << (int) (lengthAndCoder >> Integer.SIZE);
        if (size < 0) {
            throw new OutOfMemoryError("Overflow: String length out of range");
        }
        return new byte[size];
    }
}
