package jvmc.firmware;

/**
 * Memory-mapped registers. Each call is one load or store instruction of exactly that width, and the compiler never
 * drops, merges or reorders them. An address must be a multiple of the width.
 */
public final class Registers {
    private Registers() {}

    /** Returns a value from 0 to 255. */
    public static native int read8(int address);

    /** Returns a value from 0 to 65535. */
    public static native int read16(int address);

    public static native int read32(int address);

    /** Stores the low 8 bits. */
    public static native void write8(int address, int value);

    /** Stores the low 16 bits. */
    public static native void write16(int address, int value);

    public static native void write32(int address, int value);
}
