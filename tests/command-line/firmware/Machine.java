// What firmware's own runtime does: faults, the small heap, class initialisation, constants in flash and the console.
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.Arrays;

public class Machine {
    enum Colour { RED, GREEN { @Override int weight() { return 2; } }; int weight() { return 1; } }

    interface Announced {
        int ORDER = note("interface");

        default int order() {
            return ORDER;
        }
    }

    static class Base {
        static int start = note("base");
    }

    static final class Derived extends Base implements Announced, Cloneable {
        static int later = note("derived");
        Object held = "held";

        Derived copy() throws CloneNotSupportedException {
            return (Derived) clone();
        }
    }

    static final class Broken {
        static int value = 1 / zero;
    }

    static final class Node {
        final Node left;
        final Node right;
        final long value;

        Node(int depth, long value) {
            left = depth > 0 ? new Node(depth - 1, value * 2) : null;
            right = depth > 0 ? new Node(depth - 1, value * 2 + 1) : null;
            this.value = value;
        }

        long sum() {
            return value + (left != null ? left.sum() + right.sum() : 0);
        }
    }

    static int zero;
    static int notes;
    static volatile Object latest;
    static volatile long total;

    static int note(String what) {
        System.out.println("initialising " + what);
        return ++notes;
    }

    static void fault(Runnable action) {
        try {
            action.run();
            System.out.println("no fault");
        } catch (NullPointerException | ClassCastException | StackOverflowError e) {
            System.out.println(e.getClass().getName());
        } catch (RuntimeException | LinkageError e) {
            System.out.println(e);
        }
    }

    static int descend(int depth) {
        return descend(depth + 1) * descend(depth + 2);
    }

    static void faults() {
        int[] numbers = new int[2];
        Object[] strings = new String[1];
        fault(() -> numbers[2 + zero]++);
        fault(() -> total = total / zero);
        fault(() -> total = strings[zero].hashCode());
        fault(() -> strings[0] = numbers);
        fault(() -> latest = (String) (Object) numbers);
        fault(() -> latest = new long[2][zero - 3]);
        fault(() -> System.arraycopy(numbers, 1, numbers, Integer.MAX_VALUE, 1));
        fault(() -> total = Broken.value);
        fault(() -> total = Broken.value);
        fault(() -> descend(0));
        fault(() -> Colour.valueOf("BLUE"));
        try (AutoCloseable resource = () -> { throw new IllegalStateException("closing"); }) {
            throw new IllegalArgumentException("using");
        } catch (Exception e) {
            System.out.println(e.getMessage() + ", then " + e.getSuppressed()[0]);
        }
    }

    static void classes() throws CloneNotSupportedException {
        Derived derived = new Derived().copy();
        System.out.println(derived.order() + " " + Derived.later + " " + derived.held);
        System.out.println(Colour.valueOf("GREEN").weight() + " " + Colour.GREEN.getDeclaringClass().getSimpleName());
        Object[] late = (Object[]) Array.newInstance(derived.getClass(), 3);
        System.out.println(Arrays.copyOf(late, 5).getClass() + " " + (late instanceof Base[]) + " " + int.class);
        System.out.println(late.getClass().getCanonicalName() + " " + new byte[2][3][1].clone().length);
    }

    // Flash cannot take a hash or a lock.
    static void constants() {
        synchronized (Machine.class) {
            synchronized ("literal") {
                System.out.println("".hashCode() + " " + "literal".hashCode() + " " + "f5a5a608".hashCode());
            }
        }
        System.out.println(Machine.class.hashCode() == System.identityHashCode(Machine.class));
        System.out.println("wide \u00e9 \u20ac \ud83d\ude00 \ud83d! \ude00 " + "long line ".repeat(20));
        System.out.print('\ud83d');
        System.out.println('\ude00');
    }

    static void memory() {
        Object hashed = new Object();
        int hash = hashed.hashCode();
        Node[] kept = new Node[4];
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        WeakReference<Object> weak = new WeakReference<>(new int[4], queue);
        SoftReference<Object> soft = new SoftReference<>(new int[4]);
        for (int i = 0; i < 300; i++) {
            kept[i % kept.length] = new Node(5, i);
            latest = new long[i % 5 * 100];
            total += kept[(i + 1) % kept.length] != null ? kept[(i + 1) % kept.length].sum() : 0;
        }
        System.gc();
        while (queue.poll() != weak) {
            Thread.yield();
        }
        System.out.println(total + " " + (hash == hashed.hashCode()) + " " + weak.get() + " " + (soft.get() != null));
        for (int round = 0; round < 2; round++) {
            try {
                // Each link leaves the collector's worklist one entry longer.
                for (Object[] chain = null; ; latest = chain) {
                    chain = new Object[] {new Object(), chain, new Object()};
                }
            } catch (OutOfMemoryError e) {
                latest = null;
                System.out.println("out of memory, soft reference " + soft.get());
            }
        }
    }

    public static void main(String[] args) throws CloneNotSupportedException {
        faults();
        classes();
        constants();
        memory();
        double angle = total;
        System.out.println(Double.doubleToLongBits(StrictMath.sin(angle) + Math.sqrt(angle) % 0.3 + (float) angle / 7f));
        System.exit(args.length + 3);
    }
}
