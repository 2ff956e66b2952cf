package java.lang;

import jdk.internal.jvmc.Natives;

class Runtime_Overlay {
    public void exit(int status) {
        Natives.halt(status);
    }

    public void halt(int status) {
        Natives.halt(status);
    }

    public int availableProcessors() {
        return 1;
    }

    public void gc() {
        Natives.collect();
    }

    public long maxMemory() {
        return Natives.heapSize();
    }

    public long totalMemory() {
        return Natives.heapSize();
    }

    public long freeMemory() {
        return Natives.heapSize() - Natives.heapUsed();
    }
}
