package com.sun.management.internal;

import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import sun.management.Heap;

class GarbageCollectorExtImpl_Overlay {
    private boolean isFollowing;

    private native GcInfoBuilder_Overlay getGcInfoBuilder();

    protected native void createGCNotification(long time, String name, String action, String cause, GcInfo info);

    // The caller holds this object's lock. With no listeners left, createGCNotification sends nothing.
    private void setNotificationEnabled(GarbageCollectorMXBean collector, boolean enabled) {
        if (isFollowing) {
            return;
        }
        isFollowing = true;
        Heap.follow(pause -> {
            if (pause.collector().equals(collector.getName())) {
                String action = pause.isFull() ? "end of major GC" : "end of minor GC";
                createGCNotification(System.currentTimeMillis(), pause.collector(), action, pause.cause(),
                        getGcInfoBuilder().describe(pause));
            }
        });
    }
}
