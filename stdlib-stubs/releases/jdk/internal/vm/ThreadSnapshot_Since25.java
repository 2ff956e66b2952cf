package jdk.internal.vm;

import java.util.concurrent.locks.LockSupport;

/** A thread as HotSpotDiagnosticMXBean.dumpThreads shows it. No frame records the monitors that it holds. */
class ThreadSnapshot_Since25 {
    // The ordinals of BlockerLockType.
    private static final int PARK_BLOCKER = 0;
    private static final int WAITING_TO_LOCK = 1;
    private static final int WAITING_ON = 2;

    private String name;
    private int threadStatus;
    private Thread carrierThread;
    private StackTraceElement[] stackTrace;
    private int blockerTypeOrdinal;
    private Object blockerObject;

    /** The object whose monitor the thread is blocked on or waits in, or null. */
    private static native Object awaitedMonitor(Thread thread);

    private static native Thread carrierOf(Thread thread);

    private static ThreadSnapshot_Since25 create(Thread thread) {
        ThreadSnapshot_Since25 snapshot = new ThreadSnapshot_Since25();
        snapshot.name = thread.getName();
        snapshot.stackTrace = thread.getStackTrace();
        snapshot.carrierThread = carrierOf(thread);
        Thread.State state = thread.getState();
        snapshot.threadStatus = statusOf(state);
        Object monitor = awaitedMonitor(snapshot.carrierThread != null ? snapshot.carrierThread : thread);
        snapshot.blockerObject = monitor != null ? monitor : LockSupport.getBlocker(thread);
        snapshot.blockerTypeOrdinal =
                monitor == null ? PARK_BLOCKER : state == Thread.State.BLOCKED ? WAITING_TO_LOCK : WAITING_ON;
        return state == Thread.State.TERMINATED ? null : snapshot;
    }

    /** The bits are those of ThreadStatus in runtime/threads/thread_object.h. */
    private static int statusOf(Thread.State state) {
        if (state == Thread.State.RUNNABLE) return 0x005;
        if (state == Thread.State.BLOCKED) return 0x401;
        if (state == Thread.State.WAITING) return 0x191;
        return state == Thread.State.TIMED_WAITING ? 0x1a1 : 0;
    }
}
