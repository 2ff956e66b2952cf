// Threads move the only references to old objects about, in every way that there is, while concurrent cycles run.
//| options = ["-XX:+UseG1GC", "-Xmx48m", "-Xmn2m", "-XX:InitiatingHeapOccupancyPercent=0", "-XX:MaxTenuringThreshold=1"]
//| modes = ["optimized", "stress"]
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReferenceArray;

public class LowPause extends Thread {
    static final class Item {
        final String name;
        final WeakReference<Item> self = new WeakReference<>(this);
        final int[] payload;
        Item child;

        Item(int number) {
            name = ("item " + number).intern();
            payload = new int[1 + number % 50];
            payload[payload.length - 1] = number;
        }

        int check() {
            int number = payload[payload.length - 1];
            if (self.get() != this || name != ("item " + number).intern()) {
                throw new AssertionError(name);
            }
            return number + (child == null ? 0 : child.payload[child.payload.length - 1]);
        }
    }

    private final Random random;
    private Item[] items = new Item[4000];
    private final AtomicReferenceArray<Item> hidden = new AtomicReferenceArray<>(500);
    private long sum;

    LowPause(int seed) {
        random = new Random(seed);
        Arrays.setAll(items, Item::new);
    }

    private void change(int at, int other) {
        Item item = items[at];
        sum = sum * 31 + item.check();
        switch (random.nextInt(5)) {
            case 0 -> {
                int length = Math.min(200, items.length - at - 1);
                System.arraycopy(items, at + 1, items, at, length);
                items[at + length] = item;
            }
            case 1 -> {
                Item former = hidden.getAndSet(other % hidden.length(), item);
                items[at] = former == null ? new Item(other) : former;
            }
            case 2 -> {
                Item child = item.child;
                item.child = items[other].child;
                items[other].child = child;
            }
            case 3 -> item.child = new Item(random.nextInt(1_000_000));
            default -> items[at] = new Item(random.nextInt(1_000_000));
        }
    }

    @Override
    public void run() {
        for (int i = 0; i < 100_000; i++) {
            change(random.nextInt(items.length), random.nextInt(items.length));
            items = i % 5000 == 0 ? items.clone() : items;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        LowPause[] threads = {new LowPause(1), new LowPause(2), new LowPause(3)};
        for (LowPause thread : threads) {
            thread.start();
        }
        for (LowPause thread : threads) {
            thread.join();
            System.out.println(thread.sum);
        }
    }
}
