package java.util.zip;

/** There is no zlib. This goes bit by bit, and so needs no table. */
class CRC32_Overlay {
    private static final int REFLECTED_POLYNOMIAL = 0xedb88320;

    static {}

    private static int update(int crc, int octet) {
        int rest = ~crc ^ octet & 0xff;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            rest = rest >>> 1 ^ -(rest & 1) & REFLECTED_POLYNOMIAL;
        }
        return ~rest;
    }

    private static int updateBytes0(int crc, byte[] bytes, int start, int count) {
        for (int i = 0; i < count; i++) {
            crc = update(crc, bytes[start + i]);
        }
        return crc;
    }
}
