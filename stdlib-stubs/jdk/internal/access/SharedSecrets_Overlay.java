package jdk.internal.access;

import jdk.internal.misc.Unsafe;

class SharedSecrets_Overlay {
    // Going through a Lookup would make java.lang.invoke and the module system reachable from boot.
    private static void ensureClassInitialized(Class<?> type) {
        Unsafe.getUnsafe().ensureClassInitialized(type);
    }
}
