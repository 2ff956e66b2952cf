// Patterns, checksums, views of buffers and the concurrent classes that one thread can use.
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.zip.Adler32;

public class Gateway {
    static void show(Object value) {
        System.out.println(value);
    }

    // Only variable handles write these.
    static void atomics() {
        AtomicBoolean isReady = new AtomicBoolean();
        isReady.compareAndSet(false, true);
        AtomicReference<Runnable> handler = new AtomicReference<>();
        handler.compareAndSet(null, () -> show(isReady.get() ? "ready" : "busy"));
        handler.get().run();
        AtomicReferenceArray<String> slots = new AtomicReferenceArray<>(new String[2]);
        slots.set(1, "slot");
        ConcurrentLinkedQueue<String> queue = new ConcurrentLinkedQueue<>();
        queue.add(slots.get(1));
        show(queue.poll() + queue.poll());
    }

    // The keys collide, so their bin becomes a tree.
    static void map() {
        ConcurrentHashMap<String, Integer> counts = new ConcurrentHashMap<>(64);
        for (int i = 0; i < 16; i++) {
            counts.put(Integer.toBinaryString(16 + i).replace("0", "Aa").replace("1", "BB"), i);
        }
        show(counts.remove("BBAaAaAaBB") + " " + counts.get("BBBBAaAaBB") + " " + counts.get("BBAaAaAaBB") + counts.values());
    }

    static void bytes() {
        ByteBuffer frame = ByteBuffer.allocate(48);
        frame.asShortBuffer().put(new short[] {1, -2, 3, 4, 5, 6, 7, 8});
        frame.position(16).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(new int[] {1, -2, 3, 4, 5, 6, 7, 8});
        frame.put(3, frame, 0, 30);
        Adler32 sum = new Adler32();
        sum.update(frame.array());
        sum.update(0x1ff);
        show(sum.getValue());
    }

    public static void main(String[] args) {
        atomics();
        map();
        bytes();
        show(Arrays.toString("set  led 7".split("\\s+")) + Arrays.toString("1.2.".split("\\.")));
        show("t=21;h=40".replaceAll("(?i)([A-Z])=(\\d+)", "$2$1") + "0x1f".matches("0x\\p{XDigit}+"));
        show(LocalDateTime.ofEpochSecond(1_700_000_000, 0, ZoneOffset.UTC) + " " + new SplittableRandom(5).nextInt());
    }
}
