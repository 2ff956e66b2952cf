/** What every random program builds on: its classes, the places where objects escape to, and its inputs. */
public class Parts {
    static final int RUNS = 60;
    static final int[] INTS = {0, 1, 2, 3, 5, 8, 17, -1, -2, 33, 65536, 1 << 30, Integer.MAX_VALUE, Integer.MAX_VALUE - 2,
        Integer.MIN_VALUE, Integer.MIN_VALUE + 3};
    static final double[] DOUBLES = {0.0, -0.0, 1, -1.5, 2.5, 1e-310, 3e9, -1e19, Double.NaN, 1 / 0.0, -1 / 0.0, 0.1};

    static long checksum;
    static long state;
    static Object kept;
    static Object alsoKept;
    static Box shared;
    static int[] table;
    static int tally;
    static volatile int signal;

    interface Test {
        long run(int a, int b, long c, double d, Box box, Box other, int[] ints, int[] more, Object object, Shape shape);
    }

    interface Operation {
        int apply(int value);
    }

    static class Box {
        int i;
        long l;
        double d;
        byte b;
        volatile int v;
        Box next;
        Object any;
        int[] ints;

        Box(int i) {
            this.i = i;
        }

        Box(int i, Box next, int[] ints) {
            this(i);
            this.next = next;
            this.ints = ints;
        }

        synchronized int add(int n) {
            return i += 100 / n;
        }

        int weight() {
            return i + b;
        }
    }

    static final class Crate extends Box {
        int extra = 7;

        Crate(int i) {
            super(i);
        }

        int weight() {
            return extra++;
        }
    }

    static final class Tag {
        int number;
        Object label;
    }

    record Pair(int x, long y) {
        Pair(int x) {
            this(x, total(x, 1));
        }
    }

    record Link(Box box, Pair pair) {}

    interface Shape {
        int area(int scale);

        default int visit(Box box) {
            return box.i++;
        }
    }

    record Square(int side) implements Shape {
        public int area(int scale) {
            return side * scale;
        }
    }

    static final class Polygon implements Shape {
        final int[] sides;

        Polygon(int[] sides) {
            this.sides = sides;
        }

        public int area(int scale) {
            return sides[scale];
        }

        public int visit(Box box) {
            kept = box;
            return 1;
        }
    }

    static final class Failure extends RuntimeException {
        final Object reason;

        Failure(Object reason) {
            super(null, null, false, false);
            this.reason = reason;
        }
    }

    // The volatile store hides what the tag holds until the tag has been replaced by scalars.
    static Tag tagging(Object label) {
        Tag tag = new Tag();
        tag.label = label;
        signal = 1;
        return tag;
    }

    static Operation adding(int n) {
        return value -> value + n;
    }

    static Operation counting(Box box) {
        return value -> box.i += value;
    }

    // The methods with loops are not inlined, and their arguments can lie in a frame.
    static int total(int... ints) {
        int total = 0;
        for (int value : ints) {
            total = total * 3 + value;
        }
        return total;
    }

    static int stir(Box box) {
        for (int i = 0; i < 2; i++) {
            kept = new long[40];
            box.l += box.next == null ? 1 : box.next.i;
        }
        return (int) box.l;
    }

    static int survey(Object... objects) {
        int total = 0;
        for (Object object : objects) {
            alsoKept = new long[40];
            total = total * 5 + digest(object, 1);
        }
        return total;
    }

    // Jumps.java replaces the calls of these two. The jump comes first in the code.
    static void jump(boolean taken, String label) {}

    static void land(String label) {}

    static void note(long value) {
        checksum = checksum * 1000003 + value;
    }

    static int digest(Object object, int depth) {
        int identity = (object == kept ? 1 : 0) + (object == alsoKept ? 2 : 0) + (object == shared ? 4 : 0);
        return identity + 8 * (depth < 0 ? 0 : contents(object, depth - 1));
    }

    static int contents(Object object, int depth) {
        if (object instanceof Box box) {
            return total(box.i, Long.hashCode(box.l), Double.hashCode(box.d), box.b, box.v, digest(box.next, depth),
                digest(box.any, depth), digest(box.ints, depth));
        } else if (object instanceof int[] ints) {
            return total(ints) + ints.length;
        } else if (object instanceof Link link) {
            return digest(link.box, depth) * 3 + digest(link.pair, depth);
        } else if (object instanceof Pair pair) {
            return pair.x * 3 + Long.hashCode(pair.y);
        } else if (object instanceof Integer number) {
            return number;
        } else if (object instanceof Failure failure) {
            return digest(failure.reason, depth);
        } else if (object instanceof ArrayIndexOutOfBoundsException exception) {
            return String.valueOf(exception.getMessage()).hashCode();
        }
        return object == null ? 0 : object instanceof Throwable ? object.getClass().getName().hashCode() : 1;
    }

    static int next(int limit) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (state >>> 33) % limit;
    }

    static int someInt() {
        return next(4) > 0 ? next(12) : INTS[next(INTS.length)];
    }

    static int[] someInts() {
        int[] ints = new int[next(12) == 0 ? next(3) : next(6) == 0 ? 40 : 8 + next(8)];
        for (int i = 0; i < ints.length; i++) {
            ints[i] = someInt();
        }
        return next(25) == 0 ? null : ints;
    }

    static Box someBox() {
        Box box = next(5) == 0 ? new Crate(someInt()) : new Box(someInt());
        box.next = next(5) == 0 ? null : next(2) == 0 ? box : someBox();
        box.ints = someInts();
        return next(25) == 0 ? null : box;
    }

    /** Prints a checksum of all that the test returns, throws and changes. */
    static void run(String name, Test test) {
        checksum = state = 0;
        for (int run = 0; run < RUNS; run++) {
            Box box = someBox();
            Box other = next(4) == 0 ? box : someBox();
            int[] ints = someInts();
            int[] more = next(4) == 0 ? ints : someInts();
            Object[] objects = {box, someBox(), ints, someInt(), null, new Pair(1, 2), "text", new Box[] {other}};
            Shape[] shapes = {new Square(someInt()), new Polygon(more), scale -> tally += scale};
            kept = alsoKept = null;
            shared = next(4) == 0 ? box : someBox();
            table = next(4) == 0 ? ints : someInts();
            tally = signal = 0;
            try {
                note(test.run(someInt(), someInt(), (long) someInt() << next(3) * 16, DOUBLES[next(DOUBLES.length)], box,
                    other, ints, more, objects[next(objects.length)], shapes[next(shapes.length)]));
            } catch (RuntimeException exception) {
                note(digest(exception, 2));
            }
            for (Object object : new Object[] {box, other, ints, more, kept, alsoKept, shared, table, tally, signal}) {
                note(digest(object, 2));
            }
        }
        System.out.println(name + " " + checksum);
    }
}
