package sun.management;

import java.lang.management.ThreadInfo;
import java.lang.management.ThreadInfo_Overlay;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

class ThreadImpl_Overlay {
    private static Thread[] getThreads() {
        return Threads.all();
    }

    private static void measure(long[] ids, long[] results, ToLongFunction<Thread> measure) {
        Thread[] threads = Threads.withIds(ids);
        Arrays.setAll(results, i -> threads[i] != null ? measure.applyAsLong(threads[i]) : -1);
    }

    private static long getThreadTotalCpuTime0(long id) {
        Thread thread = Threads.withIds(id)[0];
        return thread != null ? Threads.cpuTime(thread, false) : -1;
    }

    private static void getThreadTotalCpuTime1(long[] ids, long[] results) {
        measure(ids, results, thread -> Threads.cpuTime(thread, false));
    }

    private static long getThreadUserCpuTime0(long id) {
        Thread thread = Threads.withIds(id)[0];
        return thread != null ? Threads.cpuTime(thread, true) : -1;
    }

    private static void getThreadUserCpuTime1(long[] ids, long[] results) {
        measure(ids, results, thread -> Threads.cpuTime(thread, true));
    }

    // Asking about the current thread allocates nothing, so that a program can check that its own code does not.
    private static long getThreadAllocatedMemory0(long id) {
        Thread thread = id == 0 ? Thread.currentThread() : Threads.withIds(id)[0];
        return thread != null ? Threads.allocatedBytes(thread) : -1;
    }

    private static void getThreadAllocatedMemory1(long[] ids, long[] results) {
        measure(ids, results, Threads::allocatedBytes);
    }

    private static Thread[] findMonitorDeadlockedThreads0() {
        return Threads.deadlocked(false);
    }

    private static Thread[] findDeadlockedThreads0() {
        return Threads.deadlocked(true);
    }

    private static void getThreadInfo1(long[] ids, int maxDepth, ThreadInfo[] results) {
        System.arraycopy(dumpThreads0(ids, false, false, maxDepth), 0, results, 0, ids.length);
    }

    private static ThreadInfo[] dumpThreads0(long[] ids, boolean withMonitors, boolean withSynchronizers,
            int maxDepth) {
        Thread[] threads = ids != null ? Threads.withIds(ids) : Threads.all();
        Map<Thread, List<Object>> monitors = withMonitors ? Threads.heldLocks(true) : Map.of();
        Map<Thread, List<Object>> synchronizers = withSynchronizers ? Threads.heldLocks(false) : Map.of();
        Threads.Sample[] samples = Threads.sample(threads);
        ThreadInfo[] infos = new ThreadInfo[threads.length];
        for (int i = 0; i < infos.length; i++) {
            if (samples[i].status() != 0) {
                infos[i] = describe(threads[i], samples[i], maxDepth < 0 ? Integer.MAX_VALUE : maxDepth,
                        monitors.getOrDefault(threads[i], List.of()).toArray(),
                        synchronizers.getOrDefault(threads[i], List.of()).toArray());
            }
        }
        return ids != null ? infos : Arrays.stream(infos).filter(info -> info != null).toArray(ThreadInfo[]::new);
    }

    private static ThreadInfo describe(Thread thread, Threads.Sample sample, int maxDepth, Object[] monitors,
            Object[] synchronizers) {
        StackTraceElement[] trace = {};
        // The trace is taken at another moment, so it is taken again if the thread has gone on to something else.
        for (int attempts = 3; maxDepth > 0 && attempts > 0; attempts--) {
            Threads.Sample before = sample;
            trace = thread.getStackTrace();
            sample = Threads.sample(thread)[0];
            attempts = sample.isSameWaitAs(before) ? 0 : attempts;
        }
        if (sample.status() == 0) {
            return null;
        }
        int first = thread == Thread.currentThread() ? Math.min(2, trace.length) : 0;
        trace = Arrays.copyOfRange(trace, first, first + Math.min(maxDepth, trace.length - first));
        int[] unknownDepths = new int[monitors.length];
        Arrays.fill(unknownDepths, -1);
        return (ThreadInfo) (Object) new ThreadInfo_Overlay(thread, sample.status(), sample.lock(), sample.owner(),
                sample.blockedCount(), sample.blockedTime(), sample.waitedCount(), sample.waitedTime(), trace,
                monitors, unknownDepths, synchronizers);
    }
}
