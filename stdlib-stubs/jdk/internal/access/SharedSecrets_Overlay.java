package jdk.internal.access;

import java.lang.invoke.MethodHandles.Lookup;
import jdk.internal.misc.Unsafe;

class SharedSecrets_Overlay {
    private static Lookup lookup;

    // Nothing reads it.
    static {
        lookup = null;
    }

    // Going through a Lookup would make java.lang.invoke and the module system reachable from boot.
    private static void ensureClassInitialized(Class<?> type) {
        Unsafe.getUnsafe().ensureClassInitialized(type);
    }
}
