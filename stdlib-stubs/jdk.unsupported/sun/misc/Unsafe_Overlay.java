package sun.misc;

import jdk.internal.vm.annotation.ForceInline;
import jdk.internal.vm.annotation.Hidden;

/**
 * A static field's base is null here, and its offset is its address. On HotSpot the base is the field's class, which
 * some libraries pass without asking for it.
 */
class Unsafe_Overlay {
    @ForceInline
    private static Object base(Object given, long offset) {
        boolean isAddress = offset >= 4096; // no field of a Class object lies so far in
        return isAddress && given instanceof Class ? null : given;
    }

    private native Object getObject$original(Object base, long offset);

    private native Object getObjectVolatile$original(Object base, long offset);

    private native void putObject$original(Object base, long offset, Object value);

    private native void putObjectVolatile$original(Object base, long offset, Object value);

    @ForceInline
    @Hidden
    public Object getObject(Object given, long offset) {
        return getObject$original(base(given, offset), offset);
    }

    @ForceInline
    @Hidden
    public Object getObjectVolatile(Object given, long offset) {
        return getObjectVolatile$original(base(given, offset), offset);
    }

    @ForceInline
    @Hidden
    public void putObject(Object given, long offset, Object value) {
        putObject$original(base(given, offset), offset, value);
    }

    @ForceInline
    @Hidden
    public void putObjectVolatile(Object given, long offset, Object value) {
        putObjectVolatile$original(base(given, offset), offset, value);
    }
}
