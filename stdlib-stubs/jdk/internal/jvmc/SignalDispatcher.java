package jdk.internal.jvmc;

import jdk.internal.misc.InnocuousThread;

/** The thread that runs signal handlers. It starts with the first shutdown hook or handler of the program's own. */
public final class SignalDispatcher implements Runnable {
    private static boolean started;

    private SignalDispatcher() {}

    public static synchronized void start() {
        if (started) {
            return;
        }
        Thread thread = InnocuousThread.newSystemThread("Signal Dispatcher", new SignalDispatcher());
        thread.setDaemon(true);
        thread.start();
        started = true;
        openQueue();
    }

    @Override
    public void run() {
        while (true) {
            try {
                dispatchNext();
            } catch (Throwable failure) {
                System.err.println("jvmc: warning: a signal's handler could not be started: " + failure);
            }
        }
    }

    private static native void openQueue();

    private static native void dispatchNext();
}
