// Where a call is never made, its arguments may be of classes that the callee is proven not to meet.
//| modes = ["optimized", "closed"]
public class DeadCalls {
    interface Source {
        int at(int index);
    }

    static final class Table implements Source {
        int[] values = {1, 2, 3};

        public int at(int index) {
            return values[index];
        }
    }

    static final class Constant implements Source {
        int value = 0x7fff0000;

        public int at(int index) {
            return value;
        }
    }

    static class Reader {
        int read(Source source, int index) {
            return source.at(index);
        }
    }

    static class Counter extends Reader {
        int read(Source source, int index) {
            return index;
        }
    }

    static class Doubler extends Reader {
        int read(Source source, int index) {
            return 2 * index;
        }
    }

    static boolean verbose;

    static int read(Source source, int index) {
        return source.at(index);
    }

    static int sum(Source source, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += verbose ? read(source, i) : i;
        }
        return sum;
    }

    // The reader is never a plain Reader here.
    static int sumWith(Reader reader, Source source, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += reader.getClass() == Reader.class ? reader.read(source, i) : i;
        }
        return sum;
    }

    public static void main(String[] args) {
        System.out.println(read(new Table(), 1));
        System.out.println(sum(new Constant(), 3));
        System.out.println(new Reader().read(new Table(), 2));
        System.out.println(sumWith(new Counter(), new Constant(), 3) + sumWith(new Doubler(), new Constant(), 3));
    }
}
