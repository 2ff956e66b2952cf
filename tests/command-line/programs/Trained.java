import java.util.function.IntUnaryOperator;

/** Uses one of several operators, and initialises a class that only its arguments name. */
public class Trained {
    record Doubler() implements IntUnaryOperator {
        public int applyAsInt(int n) {
            return 2 * n;
        }
    }

    record Negator() implements IntUnaryOperator {
        public int applyAsInt(int n) {
            return -n;
        }
    }

    record Squarer() implements IntUnaryOperator {
        public int applyAsInt(int n) {
            return n * n;
        }
    }

    static int total(IntUnaryOperator operator) {
        int sum = 0;
        for (int i = 0; i < 100_000; i++) {
            sum += operator.applyAsInt(i);
        }
        return sum;
    }

    public static void main(String[] args) throws Exception {
        IntUnaryOperator[] operators = {new Doubler(), new Negator(), new Squarer()};
        System.out.println(total(operators[Integer.parseInt(args[0])]));
        Class.forName(args[1]);
    }
}

class Unforeseen {
    static {
        System.out.println(work());
    }

    static int work() {
        int sum = 0;
        for (int i = 0; i < 1000; i++) {
            sum += i;
        }
        return sum;
    }
}
