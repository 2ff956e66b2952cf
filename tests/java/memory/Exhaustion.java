// Threads fill the heap together, lose their soft references first, and carry on. The library's reference machinery
// starts on demand, here from a direct buffer that is too large.
//| options = ["-Xmx16m", "-XX:MaxDirectMemorySize=1m"]
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

public class Exhaustion {
    static final int THREADS = 4;
    static final AtomicInteger failures = new AtomicInteger();
    static final CountDownLatch finalized = new CountDownLatch(1);
    static volatile boolean mayStart;
    static SoftReference<int[]> cache;

    static class Hog extends Thread {
        @Override
        public void run() {
            while (!mayStart) {
                Thread.yield();
            }
            for (int size = 4_000; size <= 400_000; size *= 10) {
                try {
                    fill(size);
                } catch (OutOfMemoryError e) {
                    failures.incrementAndGet();
                }
            }
        }

        static void fill(int size) {
            for (Object[] chain = null; ; ) {
                chain = new Object[] {chain, new byte[size]};
            }
        }
    }

    static class Mortal {
        @Override
        protected void finalize() {
            finalized.countDown();
        }
    }

    static void prepare(ReferenceQueue<int[]> queue) {
        cache = new SoftReference<>(new int[1000], queue);
        new Mortal();
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            ByteBuffer.allocateDirect(2 << 20);
        } catch (OutOfMemoryError e) {
            System.out.println("direct memory is limited");
        }
        ReferenceQueue<int[]> queue = new ReferenceQueue<>();
        prepare(queue);
        System.gc();
        finalized.await();
        System.out.println("soft reference kept: " + (cache.get() != null));

        Hog[] hogs = new Hog[THREADS];
        for (int i = 0; i < THREADS; i++) {
            hogs[i] = new Hog();
        }
        for (Hog hog : hogs) {
            hog.start();
        }
        mayStart = true;
        for (Hog hog : hogs) {
            hog.join();
        }
        System.out.println("errors caught: " + failures);
        System.out.println("soft reference queued: " + (queue.remove() == cache));
        System.out.println("room again: " + new byte[10 << 20].length);
        Runtime runtime = Runtime.getRuntime();
        System.out.println(runtime.freeMemory() <= runtime.totalMemory() && runtime.totalMemory() <= 16 << 20);
    }
}
