package jdk.internal.util.random;

/** There is no secure source of seeds. */
class RandomSupport_Overlay {
    static {}

    public static long initialSeed() {
        return RandomSupport.mixStafford13(System.nanoTime());
    }
}
