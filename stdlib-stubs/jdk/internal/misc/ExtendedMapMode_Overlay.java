package jdk.internal.misc;

import java.nio.channels.FileChannel.MapMode;

/** Makes the modes without a method handle, since every mapping of a file asks for them. */
class ExtendedMapMode_Overlay {
    public static final MapMode READ_ONLY_SYNC = newMapMode("READ_ONLY_SYNC");
    public static final MapMode READ_WRITE_SYNC = newMapMode("READ_WRITE_SYNC");

    private static MapMode newMapMode(String name) {
        Unsafe unsafe = Unsafe.getUnsafe();
        try {
            Object mode = unsafe.allocateInstance(MapMode.class);
            unsafe.putReference(mode, unsafe.objectFieldOffset(MapMode.class, "name"), name);
            return (MapMode) mode;
        } catch (InstantiationException e) {
            throw new InternalError(e);
        }
    }
}
