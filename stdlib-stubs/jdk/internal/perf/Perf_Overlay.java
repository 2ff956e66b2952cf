package jdk.internal.perf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Counters are private to the process: there is no shared memory for tools to attach to. */
class Perf_Overlay {
    private static void registerNatives() {}

    public ByteBuffer createLong(String name, int variability, int units, long value) {
        return ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(0, value);
    }

    public ByteBuffer createByteArray(String name, int variability, int units, byte[] value, int maximumLength) {
        return ByteBuffer.allocate(maximumLength).put(0, value, 0, Math.min(value.length, maximumLength));
    }

    public long highResCounter() {
        return System.nanoTime();
    }

    public long highResFrequency() {
        return 1_000_000_000;
    }
}
