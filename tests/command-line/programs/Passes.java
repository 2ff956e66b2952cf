import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Each "has" or "lacks" line is a pattern for the next method's SSA form, in which only warm blocks match "b[0-9]+ v". */
public class Passes {
    record Point(int x, int y) {}

    static final class Link {
        Link next;
    }

    interface Shape {
        int sides();
    }

    static class Square implements Shape {
        public int sides() {
            return 4;
        }
    }

    static class Triangle implements Shape {
        public int sides() {
            return 3;
        }
    }

    static class Tables {
        static final int[] SQUARES = new int[16];
        static final int SUM;

        static {
            int sum = 0;
            for (int i = 0; i < SQUARES.length; i++) {
                sum += SQUARES[i] = i * i;
            }
            SUM = sum;
        }
    }

    static Object kept;

    // lacks INITIALIZE|CHECK_
    // has NUMBER 1240
    static int foldsInitializedFields() {
        return Tables.SQUARES[3] + Tables.SUM;
    }

    // lacks INITIALIZE java/nio/Buffer|INITIALIZE jdk/internal/misc/(Unsafe|Scoped)|BIG_ENDIAN
    // has LOAD_RAW
    static long trustsBuffers(ByteBuffer buffer) {
        long sum = 0;
        while (buffer.hasRemaining()) {
            sum += buffer.getLong();
        }
        return sum;
    }

    // lacks NEW
    static int replacesScalars(int n) {
        Point point = new Point(n, 2);
        return point.x() * point.y();
    }

    // lacks NEW
    static long splitsArrays(int n) {
        long[] pair = {n, 2};
        pair[0] += pair[1];
        return pair[0];
    }

    // has NEW_IN_FRAME \[I
    static int allocatesInFrame(int n) {
        int[] counts = new int[8];
        counts[n & 7]++;
        return walksArraysWithoutPolls(counts);
    }

    // lacks NEW_IN_FRAME
    static void allocatesInHeapForCallee(int n) {
        keepsOften(new int[8], n);
    }

    static void keepsOften(Object object, int n) {
        for (int i = 0; i < n; i++) {
            kept = object;
        }
    }

    // lacks MONITOR
    static int elidesLocks(int n) {
        synchronized (new Link()) {
            return n + 1;
        }
    }

    // lacks NEW
    // has PHI
    static int splitsMerges(int n) {
        Point total = new Point(0, 0);
        for (int i = 0; i < n; i++) {
            total = new Point(total.x() + i, total.y() - i);
        }
        return total.x() * total.y();
    }

    // lacks ^b0 .* NEW
    // has NEW Passes.Point
    static int delaysAllocation(int n) {
        Point point = new Point(n, 2);
        if (n > 5) {
            kept = point;
        }
        return point.x();
    }

    // lacks b[0-9]+ v.*NEW java/util/ArrayList.Itr
    // has CALL_SELECTED java/util/List.iterator
    static int versionsLoops(List<Point> points) {
        int sum = 0;
        for (Point point : points) {
            sum += point.x();
        }
        return sum;
    }

    // lacks LOAD_FIELD value
    static long seesThroughBoxes(int n) {
        Integer box = n;
        return box + 1L;
    }

    // lacks b[0-9]+ v.*CALL
    // has CLASS Passes.Square
    static int devirtualises(Shape shape) {
        return shape.sides();
    }

    // lacks CALL|CLASS_OF
    static int trustsTheClosure(Shape onlyTriangle) {
        return onlyTriangle.sides();
    }

    // lacks CHECK_STACK
    static int throwsWithoutStackCheck(int n) {
        if (n < 0) {
            throw new IllegalArgumentException("negative");
        }
        return n;
    }

    // lacks b[0-9]+ v.*CALL
    static int inlinesLambdas(int n) {
        java.util.function.IntUnaryOperator adder = other -> other + n;
        return adder.applyAsInt(3);
    }

    // lacks CHECK_NULL
    // lacks CHECK_CAST
    static Link removesChecks(Object object) {
        return object instanceof Link ? ((Link) object).next : null;
    }

    // has STORE_FIELD next unbarriered
    static Link removesBarriers(Link next) {
        Link link = new Link();
        link.next = next;
        return link;
    }

    // lacks unbarriered
    static void keepsBarriers(Link link, Link next) {
        link.next = next;
    }

    // lacks POLL
    // lacks CHECK_STACK
    static int walksArraysWithoutPolls(int[] numbers) {
        int sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        return sum;
    }

    // has LREM
    static void predicatesLoops(int[] to, int[] from, int count) {
        for (int i = 0; i < count; i += 2) {
            to[i] = from[i + 1];
        }
    }

    // has POLL
    static long pollsInOtherLoops(long n) {
        long steps = 0;
        for (; n > 1; steps++) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        }
        return steps;
    }

    // lacks CALL_RUNTIME
    static int turnsThrowsIntoJumps(RuntimeException problem, int n) {
        try {
            if (n > 3) {
                throw problem;
            }
            return 0;
        } catch (Throwable e) {
            return 1;
        }
    }

    public static void main(String[] args) {
        int n = args.length + 7;
        predicatesLoops(new int[n], new int[n], 4);
        allocatesInHeapForCallee(n);
        keepsBarriers(new Link(), removesBarriers(removesChecks(args)));
        System.out.println(replacesScalars(n) + elidesLocks(n) + splitsMerges(n) + delaysAllocation(n)
                + versionsLoops(n > 9 ? List.of() : new ArrayList<>(List.of(new Point(1, 2))))
                + seesThroughBoxes(n)
                + devirtualises(n > 3 ? new Square() : new Triangle())
                + trustsTheClosure(new Triangle()) + throwsWithoutStackCheck(n) + inlinesLambdas(n) + walksArraysWithoutPolls(new int[] {n})
                + foldsInitializedFields() + trustsBuffers(ByteBuffer.allocate(8).putLong(0, n))
                + splitsArrays(n) + allocatesInFrame(n)
                + pollsInOtherLoops(n) + turnsThrowsIntoJumps(new IllegalStateException(), n));
    }
}
