package java.util.zip;

/** There is no zlib. */
class Adler32_Overlay {
    private static final int MODULUS = 65521;

    static {}

    private static int update(int sums, int octet) {
        int low = ((sums & 0xffff) + (octet & 0xff)) % MODULUS;
        return ((sums >>> 16) + low) % MODULUS << 16 | low;
    }

    private static int updateBytes(int sums, byte[] bytes, int start, int count) {
        for (int i = 0; i < count; i++) {
            sums = update(sums, bytes[start + i]);
        }
        return sums;
    }
}
