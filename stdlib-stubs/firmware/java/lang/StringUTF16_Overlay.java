package java.lang;

/** Every bare-metal target is little-endian. */
class StringUTF16_Overlay {
    static {}

    static int HI_BYTE_SHIFT() {
        return 0;
    }

    static int LO_BYTE_SHIFT() {
        return Byte.SIZE;
    }
}
