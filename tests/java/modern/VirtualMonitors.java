// On one carrier, virtual threads hold, await and wait in monitors and block under reflection without starving others.
//| release = 25
//| options = ["-Djdk.virtualThreadScheduler.parallelism=1", "-Djdk.virtualThreadScheduler.maxPoolSize=1"]
//| modes = ["all-interpreted", "stress"]
//| timeout = 120
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

public class VirtualMonitors {
    interface Body {
        void run() throws Exception;
    }

    static Thread start(boolean virtual, Body body) {
        return (virtual ? Thread.ofVirtual() : Thread.ofPlatform()).start(() -> {
            try {
                body.run();
            } catch (Exception e) {
                System.out.println(e);
            }
        });
    }

    static void reach(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) {
            Thread.sleep(1);
        }
        System.gc();
        StackTraceElement top = thread.getStackTrace()[0];
        System.out.println(state + " in " + top.getClassName() + "." + top.getMethodName());
    }

    static void joinAll(List<Thread> threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static class Slot {
        Integer item;
        long sum;

        synchronized void put(int value) throws InterruptedException {
            while (item != null) {
                wait(value % 3);
            }
            Thread.yield();
            item = value;
            notifyAll();
        }

        void take() throws InterruptedException {
            synchronized (this) {
                synchronized (this) {
                    while (item == null) {
                        wait();
                    }
                }
                sum += item;
                item = null;
                notifyAll();
            }
        }
    }

    static void exchange() throws InterruptedException {
        Slot slot = new Slot();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            int id = i;
            threads.add(start(i % 5 != 0, () -> {
                for (int j = 0; j < 20; j++) {
                    if (id % 2 == 0) {
                        slot.put(id * j);
                    } else {
                        slot.take();
                    }
                }
            }));
        }
        joinAll(threads);
        System.out.println(slot.sum);
    }

    // Each holds a lock of its own while all of them meet, and tells it from its neighbour's.
    static void holdMany() throws InterruptedException {
        Object[] locks = new Object[200];
        Arrays.setAll(locks, i -> new Object());
        CyclicBarrier all = new CyclicBarrier(locks.length);
        List<Thread> threads = new ArrayList<>();
        Set<String> seen = ConcurrentHashMap.newKeySet();
        for (int i = 0; i < locks.length; i++) {
            Object own = locks[i];
            Object other = locks[(i + 1) % locks.length];
            threads.add(start(true, () -> {
                synchronized (own) {
                    all.await();
                    seen.add(Thread.holdsLock(own) + " " + Thread.holdsLock(other));
                    all.await();
                }
                all.await();
                seen.add("then " + Thread.holdsLock(own));
            }));
        }
        joinAll(threads);
        System.out.println(new TreeSet<>(seen));
    }

    static synchronized void enterMethod(double kept, String alsoKept) {
        System.out.println(kept + alsoKept);
    }

    static void awaitInterrupt(Object lock, long timeout) {
        synchronized (lock) {
            try {
                lock.wait(timeout);
                System.out.println("notified, interrupted " + Thread.interrupted());
            } catch (InterruptedException e) {
                System.out.println(e + " " + Thread.holdsLock(lock) + " " + Thread.interrupted());
            }
        }
    }

    static void states() throws InterruptedException {
        Thread thread;
        synchronized (VirtualMonitors.class) {
            thread = start(true, () -> enterMethod(1.5, " entered"));
            reach(thread, Thread.State.BLOCKED);
            start(true, () -> System.out.println("the carrier is free")).join();
        }
        thread.join();

        Object lock = new Object();
        thread = start(true, () -> awaitInterrupt(lock, 0));
        reach(thread, Thread.State.WAITING);
        synchronized (lock) {
            thread.interrupt();
            reach(thread, Thread.State.BLOCKED);
        }
        thread.join();

        thread = start(true, () -> awaitInterrupt(lock, 1_000_000));
        reach(thread, Thread.State.TIMED_WAITING);
        synchronized (lock) {
            lock.notify();
            System.out.println(thread.getState());
            thread.interrupt();
        }
        thread.join();
    }

    public static class Reflected {
        static final CyclicBarrier BOTH = new CyclicBarrier(2);

        public Reflected(long wide, float narrow) throws Exception {
            BOTH.await();
        }

        public float scale(float value, int a, int b, int c, int d, int e, int f, long g) throws Exception {
            BOTH.await();
            return value * (a + b + c + d + e + f + g);
        }

        public static String fail(char letter) throws Exception {
            BOTH.await();
            throw new IllegalStateException("" + letter);
        }
    }

    static void reflect() throws InterruptedException {
        Set<Object> results = new ConcurrentSkipListSet<>();
        Body body = () -> {
            Object made = Reflected.class.getConstructors()[0].newInstance(1L, 2f);
            Method[] methods = Reflected.class.getDeclaredMethods();
            Arrays.sort(methods, Comparator.comparing(Method::getName));
            results.add("" + methods[1].invoke(made, 0.5f, 1, 2, 3, 4, 5, 6, 7));
            try {
                methods[0].invoke(null, 'x');
            } catch (InvocationTargetException e) {
                results.add(e.getCause() + " under " + e.getCause().getStackTrace()[2].getMethodName());
            }
        };
        joinAll(List.of(start(true, body), start(true, body)));
        System.out.println(results);
    }

    public static void main(String[] arguments) throws Exception {
        exchange();
        holdMany();
        states();
        reflect();
    }
}
