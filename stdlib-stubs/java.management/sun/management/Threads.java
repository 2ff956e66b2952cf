package sun.management;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What the threads are doing, and which locks they hold. */
final class Threads {
    private static final int FIGURE_COUNT = 5;
    private static final int BLOCKED = 0x400;
    private static final int PARKED = 0x200;

    private Threads() {}

    /** A thread at one moment. Its status is 0 if it was not alive. */
    record Sample(int status, long blockedCount, long blockedTime, long waitedCount, long waitedTime, Object lock,
            Thread owner) {
        boolean isSameWaitAs(Sample other) {
            return status == other.status && blockedCount == other.blockedCount && waitedCount == other.waitedCount;
        }
    }

    /** The live threads with these ids, with null for any other id. The id 0 stands for the current thread. */
    static Thread[] withIds(long... ids) {
        if (ids.length == 1 && ids[0] == 0) {
            return new Thread[] {Thread.currentThread()};
        }
        Map<Long, Thread> byId = new HashMap<>();
        for (Thread thread : all()) {
            byId.put(thread.getId(), thread);
        }
        return Arrays.stream(ids).mapToObj(byId::get).toArray(Thread[]::new);
    }

    /** Samples them all at the same moment. */
    static Sample[] sample(Thread... threads) {
        long[] figures = new long[threads.length * FIGURE_COUNT];
        Object[] locks = new Object[threads.length];
        Thread[] owners = new Thread[threads.length];
        sample(threads, figures, locks, owners);
        Sample[] samples = new Sample[threads.length];
        for (int i = 0, at = 0; i < samples.length; i++, at += FIGURE_COUNT) {
            samples[i] = new Sample((int) figures[at], figures[at + 1], figures[at + 2], figures[at + 3],
                    figures[at + 4], locks[i], owners[i]);
        }
        return samples;
    }

    /** The threads that wait for each other in a circle, or null. */
    static Thread[] deadlocked(boolean withSynchronizers) {
        Thread[] threads = all();
        Sample[] samples = sample(threads);
        Map<Thread, Thread> awaited = new IdentityHashMap<>();
        for (int i = 0; i < threads.length; i++) {
            if ((samples[i].status & (withSynchronizers ? BLOCKED | PARKED : BLOCKED)) != 0) {
                awaited.put(threads[i], samples[i].owner);
            }
        }
        Thread[] found = Arrays.stream(threads).filter(thread -> isInCircle(thread, awaited)).toArray(Thread[]::new);
        return found.length > 0 ? found : null;
    }

    private static boolean isInCircle(Thread start, Map<Thread, Thread> awaited) {
        Thread next = awaited.get(start);
        for (int steps = awaited.size(); next != null && next != start && steps > 0; steps--) {
            next = awaited.get(next);
        }
        return next == start;
    }

    /** For each thread, the monitors or else the ownable synchronizers that it holds. This searches the whole heap. */
    static Map<Thread, List<Object>> heldLocks(boolean monitors) {
        Object[] pairs;
        int length = 256;
        do {
            pairs = new Object[length * 2];
            length = findLocks(monitors, pairs);
        } while (length > pairs.length);
        Map<Thread, List<Object>> held = new IdentityHashMap<>();
        for (int i = 0; i < length; i += 2) {
            held.computeIfAbsent((Thread) pairs[i + 1], thread -> new ArrayList<>()).add(pairs[i]);
        }
        return held;
    }

    static native Thread[] all();

    /** In nanoseconds, or -1 if the thread is not alive. */
    static native long cpuTime(Thread thread, boolean onlyUserMode);

    static native long allocatedBytes(Thread thread);

    private static native void sample(Thread[] threads, long[] figures, Object[] locks, Thread[] owners);

    private static native int findLocks(boolean monitors, Object[] pairs);
}
