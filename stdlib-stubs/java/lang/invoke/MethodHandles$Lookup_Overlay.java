package java.lang.invoke;

import jdk.internal.jvmc.Embedded;

class MethodHandles$Lookup_Overlay {
    public native VarHandle findVarHandle$original(Class<?> holder, String name, Class<?> type);

    public native VarHandle findStaticVarHandle$original(Class<?> holder, String name, Class<?> type);

    public VarHandle findStaticVarHandle(Class<?> holder, String name, Class<?> type) {
        return Embedded.isClosed() ? FoldedVarHandle.INSTANCE : findStaticVarHandle$original(holder, name, type);
    }

    public VarHandle findVarHandle(Class<?> holder, String name, Class<?> type) {
        return Embedded.isClosed() ? FoldedVarHandle.INSTANCE : findVarHandle$original(holder, name, type);
    }
}
