package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import jdk.internal.jvmc.Embedded;

class MethodHandles_Overlay {
    public static native VarHandle arrayElementVarHandle$original(Class<?> arrayClass);

    public static native Lookup privateLookupIn$original(Class<?> target, Lookup caller);

    public static Lookup privateLookupIn(Class<?> target, Lookup caller) {
        return Embedded.isClosed() ? caller : privateLookupIn$original(target, caller);
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayClass) {
        return Embedded.isClosed() ? FoldedVarHandle.INSTANCE : arrayElementVarHandle$original(arrayClass);
    }
}
