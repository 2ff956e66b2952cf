// Whether an initialiser ran at build time never shows.
//| modes = ["optimized", "stress"]
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;

public class Initializers {
    enum Colour {
        RED(1) {
            @Override
            int shade() {
                return -super.shade();
            }
        },
        GREEN(2);

        private final int weight;

        Colour(int weight) {
            this.weight = weight;
        }

        int shade() {
            return weight * 10;
        }
    }

    static class Numbers {
        static final long[] INTEGERS = integers(Long.MIN_VALUE, -1, Integer.MIN_VALUE, 67);
        static final double[] REALS = reals(0.1f, -7.5, 1e30f, 16777217);
        static final String TEXT = new String(new char[] {'\u20ac', 'x'}).concat("\u00e9");
        static final byte NARROW = (byte) integers(1, 1, 200, 1)[6];
        static final boolean[] FLAGS = {true, false};
        static final Object[] CONSTANTS = {"text", int[].class, Colour.GREEN, null};
        static final IntSupplier SUPPLIER = () -> 42;
        static char counter = 'a';

        static long[] integers(long a, long b, int c, int d) {
            return new long[] {a / b, a % b, a >>> d, a >> d, b << d, -a, c / d, c / (int) b, c % d, c >>> d, c >> d,
                d << d, c * d, (char) c, (short) (c - 1), a ^ b, c | d, a < b ? 1 : 0};
        }

        static double[] reals(float a, double b, float c, long d) {
            return new double[] {a * c, a / 3, a + a, c * c, b % 2, -a, (int) c, (long) b, (float) d, (float) (b / 7),
                a > b ? 1 : 0, b / 0};
        }
    }

    static class Settings {
        static final int[] LIMITS = {1, 2};
        static int level = 1;
    }

    static class ReadsAField {
        static final int LEVEL = Settings.level;
    }

    static class ReadsAnElement {
        static final int LIMIT = Settings.LIMITS[0];
    }

    static class Writes {
        static final int DONE = Settings.level = 9;
    }

    static class Ping {
        static final int VALUE = Pong.VALUE + 1;
    }

    static class Pong {
        static final int VALUE = Ping.VALUE + 10;
    }

    static class Fails {
        static final int VALUE = 1 / new int[0].length;
    }

    static class Holds {
        static Object dropped = new Object();
    }

    static class HoldsElements {
        static final Object[] ROOTS = {new byte[8]};
    }

    static class Grows {
        static final List<Object> LIST = new ArrayList<>(1);
    }

    static class Receives {
        static final Object[] SLOTS = new Object[2];
    }

    static WeakReference<Object> addAndForget() {
        Object item = new Object();
        Grows.LIST.add(item);
        Grows.LIST.add("more");
        Grows.LIST.clear();
        return new WeakReference<>(item);
    }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(Numbers.INTEGERS) + Arrays.toString(Numbers.REALS));
        System.out.println(Numbers.TEXT + Numbers.NARROW + Arrays.toString(Numbers.FLAGS) + Numbers.counter++);
        System.out.println(Arrays.toString(Numbers.CONSTANTS) + (Numbers.CONSTANTS[0] == "text") + Numbers.counter);
        System.out.println(Numbers.SUPPLIER.getAsInt() + " " + Colour.valueOf("RED").shade());
        System.out.println(switch (Colour.values()[1]) {
            case RED -> "red";
            case GREEN -> "green";
        });

        Settings.level = Settings.LIMITS[0] = 5;
        System.out.println(ReadsAField.LEVEL + " " + ReadsAnElement.LIMIT + " " + Writes.DONE + " " + Settings.level);
        System.out.println(Pong.VALUE + " " + Ping.VALUE);
        try {
            System.out.println(Fails.VALUE);
        } catch (ExceptionInInitializerError e) {
            System.out.println(e.getCause());
        }

        List<WeakReference<Object>> references =
                List.of(new WeakReference<>(Holds.dropped), new WeakReference<>(HoldsElements.ROOTS[0]), addAndForget());
        Holds.dropped = HoldsElements.ROOTS[0] = null;
        Receives.SLOTS[1] = new StringBuilder("young");
        System.gc();
        for (WeakReference<Object> reference : references) {
            System.out.println(reference.get());
        }
        System.out.println(Receives.SLOTS[1]);
    }
}
