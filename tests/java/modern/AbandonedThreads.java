// Virtual threads that are collected while parked leave no memory behind, and their monitors stay locked.
//| release = 25
//| options = ["-Xmx64m", "-Xmn8m", "-Djdk.virtualThreadScheduler.parallelism=1"]
//| modes = ["optimized"]
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

public class AbandonedThreads {
    static final int BATCH = 1000;
    static final int BATCHES = 200; // enough for lock ids to be taken back

    static final Object thin = new Object();
    static final Object hashed = new Object();
    static final AtomicInteger mistakenOwners = new AtomicInteger();

    static void parkHolding(Object lock, CountDownLatch parked) {
        synchronized (lock) {
            Thread.yield();
            for (Object orphan : List.of(thin, hashed, "literal")) {
                mistakenOwners.addAndGet(orphan != lock && Thread.holdsLock(orphan) ? 1 : 0);
            }
            parked.countDown();
            while (true) {
                LockSupport.park();
            }
        }
    }

    // Only the executor knows its threads.
    static void abandon(List<Object> locks) throws InterruptedException {
        ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
        CountDownLatch parked = new CountDownLatch(locks.size());
        for (Object lock : locks) {
            executor.execute(() -> parkHolding(lock, parked));
        }
        parked.await();
    }

    static void abandonBatches(int count) throws InterruptedException {
        for (int batch = 0; batch < count; batch++) {
            List<Object> locks = new ArrayList<>();
            while (locks.size() < BATCH) {
                locks.add(new Object());
            }
            abandon(locks);
            if (batch % 10 == 0) {
                System.gc();
            }
        }
    }

    static long residentMegabytes() throws IOException {
        try (var in = new FileInputStream("/proc/self/statm")) {
            return Long.parseLong(new String(in.readAllBytes()).split(" ")[1]) * 4096 >> 20;
        }
    }

    public static void main(String[] arguments) throws Exception {
        hashed.hashCode();
        abandon(List.of(thin, hashed, "literal"));
        abandonBatches(BATCHES / 2);
        long before = residentMegabytes();
        abandonBatches(BATCHES);
        System.out.println("level: " + (residentMegabytes() - before < 30));
        System.out.println("mistaken owners: " + mistakenOwners);
        for (Object orphan : List.of(thin, hashed, "literal")) {
            Thread contender = Thread.ofPlatform().daemon().start(() -> {
                synchronized (orphan) {
                    System.out.println("entered");
                }
            });
            while (contender.isAlive() && contender.getState() != Thread.State.BLOCKED) {
                Thread.sleep(1);
            }
            System.out.println(contender.getState());
        }
    }
}
