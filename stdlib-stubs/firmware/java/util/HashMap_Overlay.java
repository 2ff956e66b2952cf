package java.util;

import jdk.internal.jvmc.Natives;

/** Does without generic signatures. */
class HashMap_Overlay {
    static Class<?> comparableClassFor(Object key) {
        return key instanceof Comparable && Natives.comparesWithItself(key.getClass()) ? key.getClass() : null;
    }
}
