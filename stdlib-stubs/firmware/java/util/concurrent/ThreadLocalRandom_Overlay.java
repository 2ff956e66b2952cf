package java.util.concurrent;

/** Only the probes, which ConcurrentHashMap names but needs only when threads contend. */
class ThreadLocalRandom_Overlay {
    static {}

    static final void localInit() {}

    static final int getProbe() {
        return 1;
    }

    static final int advanceProbe(int probe) {
        return probe;
    }
}
