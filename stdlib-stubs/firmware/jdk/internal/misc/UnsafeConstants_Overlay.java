package jdk.internal.misc;

/** Every bare-metal target is little-endian, and need not allow unaligned access. */
class UnsafeConstants_Overlay {
    static {}

    static int ADDRESS_SIZE0() {
        return Integer.BYTES;
    }

    static int PAGE_SIZE() {
        return Long.BYTES;
    }

    static boolean BIG_ENDIAN() {
        return false;
    }

    static boolean UNALIGNED_ACCESS() {
        return false;
    }

    static int DATA_CACHE_LINE_FLUSH_SIZE() {
        return 0;
    }
}
