package java.lang.ref;

import jdk.internal.misc.Unsafe;

/** Keeps a look-up by name out of every program that makes a reference. */
final class Reference$ReferenceHandler_Overlay {
    private static void ensureClassInitialized(Class<?> type) {
        Unsafe.getUnsafe().ensureClassInitialized(type);
    }
}
