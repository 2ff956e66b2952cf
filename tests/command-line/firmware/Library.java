// The parts of the class library that firmware's overlays touch.
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32;

public class Library {
    enum Level { LOW, HIGH }

    // They collide, so their bin becomes a tree whose order depends on comparing them.
    record Key(int value) implements Comparable<Key> {
        @Override
        public int hashCode() {
            return 1;
        }

        @Override
        public int compareTo(Key other) {
            return other.value - value;
        }
    }

    static void show(Object value) {
        System.out.println(value);
    }

    static void collections() {
        HashMap<Key, Level> keys = new HashMap<>();
        Random random = new Random(7);
        for (int i = 0; i < 14; i++) {
            keys.put(new Key(random.nextInt(90)), Level.LOW);
        }
        show(keys.keySet());
        EnumMap<Level, Long> levels = new EnumMap<>(Level.class);
        levels.put(Level.HIGH, 127L);
        show(levels + " " + (levels.get(Level.HIGH) == (Long) 127L) + " " + ((Integer) (-128) == (Integer) (-128)));
        List<String> words = new ArrayList<>(List.of("b,a,,c,,".split(",")));
        words.sort(null);
        show(words.stream().toList());
        show(words + Arrays.toString("b,a,,".split(",", 2)) + ",".split(",").length + "".split(",").length);
        try {
            Objects.checkFromIndexSize(1, 5, 3);
        } catch (IndexOutOfBoundsException e) {
            show(e);
        }
    }

    static void text() {
        show(1.0 / 3 + " " + 1e300 / 7 + " " + 2.5e-310 + " " + 0.1f + " " + Double.parseDouble("3.25e-200"));
        System.out.printf("%5d|%-4s|%04X|%.2f|%,d|%<(d|%2$S|%%%n", 12, "a", 255, 1.2345, -1234567);
        for (String format : new String[] {"%", "%5", "%.f", "%q", "%-d", "%2$s"}) {
            try {
                show(String.format(Locale.ROOT, format, 1));
            } catch (IllegalFormatException e) {
                show(e);
            }
        }
        show("stra\u00dfe".toUpperCase() + " \u039f\u0394\u039f\u03a3 \u03a3\u0391 \u0130".toLowerCase(Locale.US));
        String made = new StringBuilder("made").append(1).toString();
        show((made.intern() == new String(made).intern()) + " " + (new String("Library").intern() == "Library"));
    }

    static void bytes() {
        ByteBuffer frame = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        frame.put("\u00e9!".getBytes(StandardCharsets.UTF_8)).putInt(0x01020304).putFloat(2);
        CRC32 check = new CRC32();
        check.update(frame.array(), 1, 9);
        check.update(0x1ff);
        show(check.getValue() + " " + frame.getShort(3) + " " + new String(frame.array(), 0, 3));
        AtomicReference<String> held = new AtomicReference<>("a");
        show(held.compareAndSet("a", "b") + held.get() + new AtomicLong(1L << 40).addAndGet(1));
        show(ThreadLocal.withInitial(() -> 5).get());
    }

    static void streams() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes, 16))) {
            out.writeShort(-2);
            out.writeLong(-3L << 40);
            out.writeFloat(1.5f);
            out.writeUTF("\u00e9");
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        show(in.readUnsignedShort() + " " + in.readLong() + " " + in.readFloat() + in.readUTF());
        show(new BufferedReader(new StringReader("a\nb"), 16).readLine() + new java.util.UUID(1, -2));
    }

    public static void main(String[] args) throws InterruptedException, IOException {
        collections();
        text();
        bytes();
        streams();
        long start = System.nanoTime();
        Thread.sleep(2);
        show(System.nanoTime() - start >= 2_000_000);
    }
}
