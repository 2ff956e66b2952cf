// States, interrupts, stacks and traces of threads; monitors and java.util.concurrent under contention and collection.
//| options = ["-Xmx32m", "-Xmn2m", "-Xlog:disable"]
//| status = 1
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

public class ThreadLife {
    static final Object lock = new Object();
    static volatile Object sink;

    interface Action {
        void run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            action.run();
        } catch (Exception | StackOverflowError | OutOfMemoryError e) {
            System.out.println(e.getClass().getName() + ", interrupted " + Thread.interrupted());
        }
    }

    static Thread start(long stackSize, Action action) {
        Thread thread = new Thread(null, () -> attempt(action), "worker", stackSize);
        thread.start();
        return thread;
    }

    static void awaitState(Thread thread, Thread.State state) {
        while (thread.getState() != state) {
            Thread.yield();
        }
    }

    static void together(int count, Action action) throws InterruptedException {
        Thread[] threads = new Thread[count];
        Arrays.setAll(threads, i -> start(0, action));
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static void interruptIn(Thread.State state, Action action) throws InterruptedException {
        Thread thread = start(0, action);
        awaitState(thread, state);
        System.gc();
        thread.interrupt();
        thread.join();
    }

    static void waitNested(int depth) throws InterruptedException {
        synchronized (lock) {
            if (depth == 0) {
                lock.wait();
            } else {
                waitNested(depth - 1);
            }
            lock.notify();
        }
    }

    static int overflow(int depth) {
        synchronized (lock) {
            return overflow(depth + 1) + 1;
        }
    }

    static void waits() throws Exception {
        interruptIn(Thread.State.TIMED_WAITING, () -> Thread.sleep(Long.MAX_VALUE));
        interruptIn(Thread.State.WAITING, () -> waitNested(100));
        interruptIn(Thread.State.RUNNABLE, () -> Pipe.open().source().read(ByteBuffer.allocate(1)));
        interruptIn(Thread.State.TIMED_WAITING, () -> {
            while (!Thread.interrupted()) {
                LockSupport.parkUntil(Long.MAX_VALUE);
            }
        });
        attempt(lock::notify);

        Thread waiter = start(0, () -> waitNested(1));
        awaitState(waiter, Thread.State.WAITING);
        System.out.println(Arrays.asList(waiter.getStackTrace()).subList(2, 4));
        System.out.println(Thread.getAllStackTraces().get(waiter)[0].getMethodName());
        synchronized (lock) {
            lock.notify();
            System.out.println("notified: " + waiter.getState());
        }
        waiter.join();
        System.out.println(waiter.getState() + " " + waiter.getStackTrace().length);
    }

    static void contention() throws InterruptedException {
        int[][] counters = new int[50][2];
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>();
        ConcurrentLinkedQueue<Integer> queue = new ConcurrentLinkedQueue<>();
        AtomicReferenceArray<Long> boxes = new AtomicReferenceArray<>(new Long[] {0L});
        ReentrantLock guard = new ReentrantLock();
        long[] guarded = {0};
        together(4, () -> {
            for (int i = 0; i < 10_000; i++) {
                int[] counter = counters[i / 200];
                synchronized (counter) {
                    int before = counter[0];
                    sink = new byte[200];
                    if (i % 200 > 100 && counter[1] != counter.hashCode()) {
                        before += counter[1] == 0 ? 0 : 1_000_000;
                        counter[1] = counter.hashCode();
                    }
                    counter[0] = before + 1;
                }
                queue.add(i);
                map.merge(queue.remove() % 100, 1, Integer::sum);
                boxes.updateAndGet(0, box -> box + 1000);
                guard.lock();
                guarded[0]++;
                guard.unlock();
            }
        });
        System.out.println(Arrays.stream(counters).mapToInt(counter -> counter[0]).sum() + " " + map.get(7) + " " + boxes
                + " " + guarded[0]);
    }

    public static void main(String[] args) throws Exception {
        waits();
        contention();
        start(1, () -> overflow(0)).join();
        attempt(() -> start(1L << 60, () -> {}));

        Thread main = Thread.currentThread();
        Thread spinner = new Thread(() -> {
            while (true) {}
        });
        spinner.setDaemon(true);
        spinner.start();
        start(0, () -> {
            main.join();
            System.gc();
            System.out.println("main is " + main.getState());
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook: main is " + main.getState())));
        main.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + " threw " + e));
        throw new IllegalStateException();
    }
}
