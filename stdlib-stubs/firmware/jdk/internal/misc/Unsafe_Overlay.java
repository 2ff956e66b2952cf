package jdk.internal.misc;

import jdk.internal.jvmc.Natives;

class Unsafe_Overlay {
    public native byte getByte(Object base, long offset);

    public native void putByte(Object base, long offset, byte value);

    public void ensureClassInitialized(Class<?> type) {
        Natives.initialize(java.util.Objects.requireNonNull(type));
    }

    private void copyMemory0(Object from, long fromOffset, Object to, long toOffset, long size) {
        copySwapMemory0(from, fromOffset, to, toOffset, size, 1);
    }

    /** The ranges may overlap, so an element is read whole, and none is written over before it is read. */
    private void copySwapMemory0(Object from, long fromOffset, Object to, long toOffset, long size, long width) {
        for (long done = 0; done < size; done += width) {
            long start = toOffset > fromOffset ? size - width - done : done;
            long element = 0;
            for (int i = 0; i < width; i++) {
                element = element << Byte.SIZE | getByte(from, fromOffset + start + i) & 0xff;
            }
            for (int i = 0; i < width; i++, element >>>= Byte.SIZE) {
                putByte(to, toOffset + start + i, (byte) element);
            }
        }
    }
}
