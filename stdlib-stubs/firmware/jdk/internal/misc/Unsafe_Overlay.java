package jdk.internal.misc;

import jdk.internal.jvmc.Natives;

class Unsafe_Overlay {
    public void ensureClassInitialized(Class<?> type) {
        Natives.initialize(java.util.Objects.requireNonNull(type));
    }
}
