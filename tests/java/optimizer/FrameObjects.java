//| modes = ["optimized", "stress"]
import java.util.Objects;
import java.util.function.IntFunction;

/** Objects that live in a frame keep their contents across collections, callees, loops and exceptions. */
public class FrameObjects {
    static final class Cursor {
        final String[] words;
        int next;

        Cursor(String[] words) {
            this.words = words;
        }
    }

    static Object garbage;

    static void churn() {
        for (int i = 0; i < 40; i++) {
            garbage = new byte[2000];
        }
    }

    static int drain(Cursor cursor, Cursor same) {
        int hash = 0;
        while (cursor.next < same.words.length) {
            churn();
            hash = hash * 31 + cursor.words[same.next++].hashCode();
        }
        return hash;
    }

    static String repeat(IntFunction<String> part, int count) {
        String text = "";
        for (int i = 0; i < count; i++) {
            churn();
            text += part.apply(i);
        }
        return text;
    }

    static int lengths(String... words) {
        int total = 0;
        for (String word : words) {
            churn();
            total += word.length();
        }
        return total;
    }

    static int readsCursor(int n) {
        Cursor cursor = new Cursor(new String[] {"a" + n, "b" + n});
        return drain(cursor, cursor) + cursor.next + cursor.words[1].length();
    }

    static String passesLambda(int n) {
        String captured = "c" + n;
        return repeat(i -> captured + i, 3);
    }

    static int startsZeroed(int n) {
        int total = 0;
        for (int turn = 0; turn < 4; turn++) {
            int[] counts = new int[6];
            counts[(n + turn) % 6] += turn + 1;
            churn();
            for (int count : counts) {
                total = total * 3 + count;
            }
        }
        return total;
    }

    static int keepsPrevious(int n) {
        int[] previous = null;
        int total = 0;
        for (int turn = 0; turn < 4; turn++) {
            int[] current = new int[4];
            current[n & 3] = turn + 1;
            total = total * 10 + (previous == null ? 0 : previous[n & 3]);
            previous = current;
        }
        return total;
    }

    static String survivesThrow(int n) {
        String[] words = new String[3];
        try {
            for (int i = 0; ; i++) {
                words[i] = "w" + (n + i);
                churn();
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            churn();
            return words[n % 3] + e.getMessage();
        }
    }

    static String makesText(int n) {
        char[] digits = new char[5];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (char) ('0' + (n + i) % 10);
        }
        churn();
        return new String(digits);
    }

    static long passesVarargs(int n) {
        return lengths("x" + n, "yy" + n) + 100L * Objects.hash("z" + n, n);
    }

    public static void main(String[] args) {
        for (int n = 0; n < 60; n++) {
            System.out.println(readsCursor(n) + " " + passesLambda(n) + " " + startsZeroed(n) + " " + keepsPrevious(n) + " "
                    + survivesThrow(n) + " " + makesText(n) + " " + passesVarargs(n));
        }
    }
}
