// A loop whose checks were moved before it fails on the same turn, with the same effects, at any bounds.
//| modes = ["optimized"]
//| options = ["-XX:-OmitStackTraceInFastThrow"]
import java.util.Arrays;

public class CountedLoops {
    static final int[] EDGES = {Integer.MIN_VALUE, -2, -1, 0, 1, 2, 5, 7, 8, 9, Integer.MAX_VALUE - 1, Integer.MAX_VALUE};

    int[] data;
    int[][] rows;
    Object untyped;

    int run(int shape, int from, int to, int step) {
        int[] local = data;
        int sum = 0;
        int i = from;
        switch (shape) {
            case 0 -> {
                for (; i < to; i++) {
                    sum += data[i]++;
                }
            }
            case 1 -> {
                for (; i >= to; i--) {
                    local[7 - i] = sum += i;
                }
            }
            case 2 -> {
                for (; i + 3 <= to; i += 3) {
                    sum += local[i]++ * local[i + 2];
                }
            }
            case 3 -> {
                for (; i <= to && sum < 50; i += step) {
                    sum += ++local[i];
                }
            }
            case 4 -> {
                for (; i < to && sum < 50; i++) {
                    sum += ++local[i * step + 1] + local[(i << 1) - i];
                }
            }
            case 5 -> {
                for (; i - 1 > to; i -= 2) {
                    sum += rows[step][i]++;
                }
            }
            case 6 -> {
                try {
                    for (; i < to; i++) {
                        sum += 100 / (local[i]++ - 5);
                    }
                } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
                    sum -= i;
                }
            }
            case 7 -> {
                for (; i < to; i++) {
                    sum += data[i];
                    data = i == 2 ? rows[0] : data;
                }
            }
            case 8 -> {
                scan:
                for (; i < to; i++) {
                    switch (local[i] + step) {
                        case 3, 6, 11:
                            break scan;
                        default:
                            sum++;
                    }
                }
            }
            default -> {
                for (; i < to; i++) {
                    sum += local[i] + (untyped instanceof int[] other ? other[i] : 1);
                }
            }
        }
        return sum * 31 + i;
    }

    static int outcome(int shape, int from, int to, int step) {
        CountedLoops loops = new CountedLoops();
        int[] data = {0, 1, 2, 3, 4, 5, 6, 7};
        loops.data = step == 9 ? null : data;
        loops.rows = new int[][] {{1, 2, 3, 4}, data, null};
        loops.untyped = step == 1 ? loops.rows[0] : Integer.valueOf(1 << 30);
        int result;
        try {
            result = loops.run(shape, from, to, step);
        } catch (NullPointerException e) {
            result = -1;
        } catch (ArrayIndexOutOfBoundsException e) {
            result = e.getMessage().hashCode();
        }
        return result * 31 + Arrays.hashCode(data);
    }

    public static void main(String[] args) {
        for (int shape = 0; shape <= 9; shape++) {
            for (int from : EDGES) {
                int hash = 0;
                for (int to : EDGES) {
                    for (int step : EDGES) {
                        hash = hash * 31 + outcome(shape, from, to, step);
                    }
                }
                System.out.print(hash + " ");
            }
            System.out.println();
        }
    }
}
