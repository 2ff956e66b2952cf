// Virtual threads keep their frames across suspensions and collections, and none starves the others of carriers.
//| release = 25
//| options = ["-Djdk.virtualThreadScheduler.parallelism=2"]
//| modes = ["all-interpreted", "stress"]
import java.lang.ref.WeakReference;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

public class VirtualThreads {
    static final ScopedValue<Integer> ID = ScopedValue.newInstance();
    static int arrived;

    static double descend(int depth, long salt) throws InterruptedException {
        int[] mine = {depth};
        String text = "level " + depth;
        double share = salt / 3.0;
        if (depth == 0) {
            Thread.sleep(1);
            throw new IllegalStateException();
        }
        try {
            Thread.yield();
            share += descend(depth - 1, salt + 1);
        } catch (IllegalStateException e) {
            Thread.yield();
        }
        return share + mine[0] + text.length() + ID.get();
    }

    // The lock is a constant, so no frame need hold it.
    static synchronized void countSlowly() throws InterruptedException {
        int seen = arrived;
        Thread.sleep(1);
        arrived = seen + 1;
    }

    static synchronized void meet(int expected) throws InterruptedException {
        arrived++;
        VirtualThreads.class.notifyAll();
        while (arrived < expected) {
            VirtualThreads.class.wait();
        }
    }

    public static void underReflection(CountDownLatch all) throws InterruptedException {
        all.countDown();
        all.await();
    }

    static double inEach(int count, Callable<Double> task) throws Exception {
        try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<Double>> results = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                int id = i;
                results.add(pool.submit(() -> ScopedValue.where(ID, id).call(task::call)));
            }
            double sum = 0;
            for (Future<Double> result : results) {
                sum += result.get();
            }
            return sum;
        }
    }

    static void parkHolding(BlockingQueue<WeakReference<Object>> out) {
        Object held = new StringBuilder("held");
        out.add(new WeakReference<>(held));
        while (!Thread.interrupted()) {
            LockSupport.park();
        }
        System.out.println(held);
    }

    static WeakReference<Object> bindAndRead() {
        ScopedValue<Object> scoped = ScopedValue.newInstance();
        return ScopedValue.where(scoped, new Object()).call(() -> new WeakReference<>(scoped.get()));
    }

    public static void main(String[] arguments) throws Exception {
        WeakReference<Object> unbound = bindAndRead();
        System.gc();
        System.out.println(unbound.get());
        System.out.println(inEach(500, () -> descend(ID.get() % 20 + 1, ID.get())));
        inEach(20, () -> {
            countSlowly();
            return 0.0;
        });
        inEach(20, () -> {
            meet(40);
            return 0.0;
        });
        CountDownLatch all = new CountDownLatch(10);
        inEach(10, () -> {
            VirtualThreads.class.getMethod("underReflection", CountDownLatch.class).invoke(null, all);
            return 0.0;
        });
        System.out.println(arrived);

        BlockingQueue<WeakReference<Object>> queue = new LinkedBlockingQueue<>();
        Thread holder = Thread.startVirtualThread(() -> parkHolding(queue));
        WeakReference<Object> reference = queue.take();
        while (holder.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        System.gc();
        System.out.println(reference.get() + " by " + holder.getStackTrace()[3].getMethodName());
        holder.interrupt();
        holder.join();
        System.gc();
        System.out.println(reference.get());
    }
}
