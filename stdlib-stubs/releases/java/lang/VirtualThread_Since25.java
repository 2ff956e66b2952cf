package java.lang;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinPool_Since25;
import java.util.concurrent.locks.LockSupport;

/**
 * On this release a virtual thread that holds, awaits or waits in a monitor must not keep others from running. Here it
 * does keep its carrier, so the scheduler gets more carriers for as long as that lasts.
 */
class VirtualThread_Since25 {
    private static ForkJoinPool DEFAULT_SCHEDULER;

    private static void notifyJvmtiDisableSuspend(boolean enter) {}

    private static void postPinnedEvent(String operation) {}

    /** Returns how many carriers are blocked by their virtual threads. If `waits`, that is at least one. */
    private static native int blockedCarriers(boolean waits);

    private static void unblockVirtualThreads() {
        final long patience = 10_000_000;
        final int mostCarriers = 0x7fff;
        ForkJoinPool pool = DEFAULT_SCHEDULER;
        int usual = pool.getParallelism();
        while (true) {
            int before = blockedCarriers(pool.getParallelism() == usual);
            LockSupport.parkNanos(patience);
            // Doubling soon catches up with any number of threads that wait for each other.
            int wanted = Math.min(usual + 2 * Math.min(before, blockedCarriers(false)), mostCarriers);
            ForkJoinPool_Since25 resizable = (ForkJoinPool_Since25) (Object) pool;
            resizable.setParallelism(wanted);
            // The pool looks for a carrier only when a queue gets its first task.
            long waiting = pool.getQueuedSubmissionCount() + pool.getQueuedTaskCount();
            for (long i = Math.min(waiting, wanted); i > 0; i--) {
                resizable.signalWork();
            }
        }
    }
}
