package jdk.internal.misc;

/** There is no class-data sharing. */
class CDS_Overlay {
    private static boolean isDumpingClassList0() {
        return false;
    }

    private static boolean isDumpingArchive0() {
        return false;
    }

    private static boolean isSharingEnabled0() {
        return false;
    }

    public static void initializeFromArchive(Class<?> type) {}

    public static long getRandomSeedForDumping() {
        return 0;
    }
}
