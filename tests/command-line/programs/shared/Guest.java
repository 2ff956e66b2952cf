import java.util.ArrayList;
import java.util.List;

/** What host.c calls. Each method takes a number and returns a text. */
public class Guest {
    static native int fromHost(int number);

    public static String describe(int unused) {
        return Thread.currentThread().getName() + " " + Thread.currentThread().isDaemon() + " "
                + System.getProperty("from.host") + " " + System.getProperty("sun.jnu.encoding") + " "
                + (Runtime.getRuntime().maxMemory() <= 32 << 20);
    }

    public static String churn(int rounds) {
        List<int[]> kept = new ArrayList<>();
        for (int i = 0; i < rounds; i++) {
            int[] numbers = new int[1000];
            numbers[7] = fromHost(i);
            if (i % 100 == 0) {
                kept.add(numbers);
            }
        }
        long sum = 0;
        for (int[] numbers : kept) {
            sum += numbers[7];
        }
        return Long.toString(sum);
    }

    public static String divide(int divisor) {
        try {
            return Integer.toString(1 / divisor);
        } catch (ArithmeticException e) {
            throw new IllegalStateException(e.getStackTrace()[0].toString());
        }
    }

    public static String recurse(int depth) {
        return recurse(depth + 1);
    }

    public static String print(int unused) {
        System.out.println("lost");
        return Boolean.toString(System.out.checkError());
    }

    public static String leaveWork(int unused) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("the hook runs")));
        Thread daemon = new Thread(() -> {
            while (true) {
                fromHost(-1);
            }
        });
        daemon.setDaemon(true);
        daemon.start();
        new Thread(() -> {
            try {
                Thread.sleep(200);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            System.out.println("the last thread ends");
        }).start();
        return "";
    }

    public static String exit(int status) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("the hook runs")));
        System.exit(status);
        return "";
    }
}

/** Nothing in Java names this class. */
class Unnamed {
    public static String square(int number) {
        return Integer.toString(number * number);
    }
}
