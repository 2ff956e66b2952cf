package sun.management;

import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import jdk.internal.misc.InnocuousThread;

/** The memory pools and collectors. They have the names that HotSpot gives them in each mode, which tools know. */
public final class Heap {
    private static final int PARALLEL = 2; // as in CollectorMode
    private static final int LOW_PAUSE = 3;
    private static final int MODE = mode();

    static final List<String> POOLS = List.of(name("Eden Space", "PS Eden Space", "G1 Eden Space"),
            name("Survivor Space", "PS Survivor Space", "G1 Survivor Space"),
            name("Tenured Gen", "PS Old Gen", "G1 Old Gen"), "Metaspace");
    static final int OLD = 2;
    static final int METASPACE = 3;
    static final int WHOLE_HEAP = 4;

    static final String YOUNG_COLLECTOR = name("Copy", "PS Scavenge", "G1 Young Generation");
    static final String FULL_COLLECTOR = name("MarkSweepCompact", "PS MarkSweep", "G1 Old Generation");
    static final String METASPACE_MANAGER = "Metaspace Manager";

    private static final List<Consumer<Pause>> FOLLOWERS = new CopyOnWriteArrayList<>();

    private Heap() {}

    private static String name(String serial, String parallel, String lowPause) {
        return MODE == LOW_PAUSE ? lowPause : MODE == PARALLEL ? parallel : serial;
    }

    /** In the low-pause mode, young collections also free and empty old regions. */
    static boolean youngCollectorCleans(int pool) {
        return pool < OLD || (pool == OLD && MODE == LOW_PAUSE);
    }

    /** One collection. Its times are milliseconds since the start of the process. */
    public static final class Pause {
        private static final int USAGES = 6;

        private final long[] figures = new long[USAGES + METASPACE * 6];
        private String cause;

        long number() {
            return figures[0];
        }

        /** Its place among its collector's collections. */
        public long ordinal() {
            return figures[1];
        }

        public boolean isFull() {
            return figures[2] != 0;
        }

        public String collector() {
            return isFull() ? FULL_COLLECTOR : YOUNG_COLLECTOR;
        }

        public String cause() {
            return cause;
        }

        public long start() {
            return figures[3] / 1_000_000;
        }

        public long end() {
            return figures[4] / 1_000_000;
        }

        long collectorTime() {
            return figures[5] / 1_000_000;
        }

        public MemoryUsage usage(int pool, boolean after) {
            return pool == METASPACE ? Heap.usage(pool, false) : read(figures, USAGES + pool * 6 + (after ? 3 : 0), 0);
        }
    }

    private static MemoryUsage read(long[] figures, int index, long initial) {
        return new MemoryUsage(initial, figures[index], figures[index + 1], figures[index + 2]);
    }

    static MemoryUsage usage(int pool, boolean peak) {
        long[] figures = new long[3];
        measure(pool, peak, figures);
        return read(figures, 0, pool == WHOLE_HEAP ? initialSize() : 0);
    }

    /** The collector's latest collection, whose ordinal is 0 if there has been none. */
    public static Pause latest(String collector) {
        Pause pause = new Pause();
        pause.cause = latest(collector.equals(FULL_COLLECTOR), pause.figures);
        return pause;
    }

    /** The latest collection that cleaned the pool. */
    static Pause latestOf(int pool) {
        Pause young = latest(YOUNG_COLLECTOR);
        Pause full = latest(FULL_COLLECTOR);
        return youngCollectorCleans(pool) && young.number() > full.number() ? young : full;
    }

    static boolean manages(MemoryManagerMXBean manager, MemoryPoolMXBean pool) {
        int index = POOLS.indexOf(pool.getName());
        if (manager.getName().equals(YOUNG_COLLECTOR)) {
            return youngCollectorCleans(index);
        }
        return manager.getName().equals(FULL_COLLECTOR) ? index <= OLD : index == METASPACE;
    }

    /** Has a daemon thread tell the follower of each collection from now on. */
    public static synchronized void follow(Consumer<Pause> follower) {
        FOLLOWERS.add(follower);
        if (FOLLOWERS.size() == 1) {
            long seen = latestOf(0).number();
            Thread thread = InnocuousThread.newSystemThread("Notification Thread", () -> tellFollowers(seen));
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void tellFollowers(long seen) {
        while (true) {
            try {
                Pause pause = new Pause();
                pause.cause = await((int) seen, pause.figures);
                seen = pause.number();
                FOLLOWERS.forEach(follower -> follower.accept(pause));
            } catch (OutOfMemoryError e) {
                pauseForRoom();
            } catch (RuntimeException e) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        }
    }

    // Trying again at once would only cause one collection after another.
    private static void pauseForRoom() {
        LockSupport.parkNanos(1_000_000_000);
    }

    private static native int mode();

    private static native void measure(int pool, boolean peak, long[] figures);

    static native void resetPeak(int pool);

    private static native long initialSize();

    private static native String latest(boolean full, long[] figures);

    private static native String await(int seen, long[] figures);
}
