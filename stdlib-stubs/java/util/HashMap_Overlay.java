package java.util;

import jdk.internal.jvmc.Embedded;

/** Orders the keys of a crowded bin without reflection. */
class HashMap_Overlay {
    static Class<?> comparableClassFor(Object key) {
        return key != null && Embedded.comparesWithItself(key.getClass()) ? key.getClass() : null;
    }
}
