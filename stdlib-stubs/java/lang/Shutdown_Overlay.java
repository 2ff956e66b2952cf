package java.lang;

import jdk.internal.jvmc.SignalDispatcher;
import jdk.internal.misc.VM;

/** Starts the signal dispatcher once there is a hook for a signal to run. */
class Shutdown_Overlay {
    private static Runnable[] hooks;
    private static int currentRunningHook;
    private static Object lock;

    static void add(int slot, boolean allowedDuringShutdown, Runnable hook) {
        synchronized (lock) {
            boolean shuttingDown = currentRunningHook >= 0;
            if (shuttingDown && (!allowedDuringShutdown || slot <= currentRunningHook || VM.isShutdown())) {
                throw new IllegalStateException("Shutdown in progress");
            }
            if (!shuttingDown) {
                SignalDispatcher.start();
            }
            hooks[slot] = hook;
        }
    }
}
