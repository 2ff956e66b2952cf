package java.lang;

/** Does without Unsafe. */
class StringConcatHelper_Overlay {
    static {}

    static byte[] newArray(long lengthAndCoder) {
        return newArray((int) lengthAndCoder << (int) (lengthAndCoder >> Integer.SIZE));
    }

    static byte[] newArray(int size) {
        if (size < 0) {
            throw new OutOfMemoryError("Overflow: String length out of range");
        }
        return new byte[size];
    }
}
