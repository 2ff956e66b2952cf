package java.util.concurrent;

import jdk.internal.jvmc.Natives;

/** Does without generic signatures. */
class ConcurrentHashMap_Overlay {
    static Class<?> comparableClassFor(Object key) {
        return key instanceof Comparable && Natives.comparesWithItself(key.getClass()) ? key.getClass() : null;
    }
}
