package jdk.internal.misc;

/** There is no class-data sharing. The seed orders Set.of and Map.of, which then need no clock. */
class CDS_Overlay {
    static {}

    public static void initializeFromArchive(Class<?> type) {}

    public static long getRandomSeedForDumping() {
        return 1;
    }
}
