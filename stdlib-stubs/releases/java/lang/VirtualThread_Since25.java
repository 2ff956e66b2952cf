package java.lang;

import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.Hidden;

/** The Java half of runtime/threads/virtual_waits.h. A `wait` is the address of a VirtualWait. */
class VirtualThread_Since25 {
    private static int RUNNING, BLOCKING, BLOCKED, WAITING, WAIT, TIMED_WAITING, TIMED_WAIT;

    private long timeout;
    private Object awaitedMonitor;

    private native void setState(int state);

    private native boolean yieldContinuation();

    private native void unblock();

    private static native boolean enableWaits(Class<?> self, int waiting, int timedWaiting, int blocked);

    @Hidden
    private static native boolean acquireOrQueue(long wait);

    @Hidden
    private static native void acquireInPlace(long wait);

    @Hidden
    private static native boolean endWait(long wait);

    private static native VirtualThread_Since25 nextToUnblock();

    private static void notifyJvmtiDisableSuspend(boolean enter) {}

    private static void postPinnedEvent(String operation) {}

    private static void registerNatives() throws InterruptedException {
        if (!enableWaits(VirtualThread_Since25.class, WAIT, TIMED_WAIT, BLOCKED)) {
            // Never runs, but shows the analysis what the runtime calls.
            enterMonitor(0);
            Object_Since25.wait0(0, 0);
        }
    }

    private static void unblockVirtualThreads() {
        while (true) {
            nextToUnblock().unblock();
        }
    }

    @DontInline
    @Hidden
    private static void enterMonitor(long wait) {
        current().acquire(wait);
    }

    /** Returns whether one came. */
    @Hidden
    static boolean awaitNotification(long wait, long milliseconds) {
        VirtualThread_Since25 self = current();
        self.timeout = milliseconds;
        self.leaveCarrier(milliseconds > 0 ? TIMED_WAITING : WAITING);
        return self.acquire(wait);
    }

    @Hidden
    private static VirtualThread_Since25 current() {
        return (VirtualThread_Since25) (Object) Thread.currentThread();
    }

    @Hidden
    private boolean acquire(long wait) {
        while (!acquireOrQueue(wait)) {
            if (!leaveCarrier(BLOCKING)) {
                acquireInPlace(wait);
                break;
            }
        }
        return endWait(wait);
    }

    @Hidden
    private boolean leaveCarrier(int state) {
        setState(state);
        try {
            if (yieldContinuation()) {
                return true;
            }
        } catch (OutOfMemoryError e) {
            // There was no room for the frames.
        }
        setState(RUNNING);
        return false;
    }
}
