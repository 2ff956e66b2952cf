// Classes whose code or stack maps are damaged at random are accepted or refused exactly as on java.
//| modes = ["all-interpreted"]
import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

public class MutatedBytecode extends ClassLoader {
    /** Has no invokedynamic and no class literal, so that it is valid in every version. */
    public static class Sample extends AbstractList<Object> implements Cloneable {
        long wide;
        Number number;
        static double[][] grid;

        Sample(int size) {
            this(size > 0 ? new Integer[size] : null, 1L);
        }

        Sample(Number[] numbers, long start) {
            wide = start++;
            number = numbers == null ? Long.valueOf(start) : numbers[0];
        }

        public Object get(int index) {
            switch (index) {
            case 1: return new StringBuilder(index > wide ? "a" : "b");
            case 2: return new int[index][2];
            case 3: return grid[index][0] += 2.5f;
            default: throw new IndexOutOfBoundsException();
            }
        }

        public int size() {
            int total = modCount;
            for (long step = wide--; step < 9; step += 2) {
                byte[] bytes = {(byte) step};
                total += bytes[0]++ + bytes.length;
            }
            return total + super.hashCode();
        }

        static Exception pick(Sample sample, double weight, char[] text) {
            Exception result = null;
            try {
                synchronized (sample) {
                    result = weight > text[0] ? new EOFException() : new IllegalStateException();
                    ((Sample) sample.clone()).removeRange(0, text.clone().length);
                }
            } catch (CloneNotSupportedException | RuntimeException e) {
                Collection<?> all = sample.number instanceof Float ? new ArrayList<>() : sample;
                return all.isEmpty() ? e : result;
            } finally {
                sample.wide = 0;
            }
            return result;
        }
    }

    record Range(int start, int length, boolean isStackMap) {}

    static void skip(ByteBuffer file, int count) {
        file.position(file.position() + count);
    }

    static String[] readTexts(ByteBuffer file) {
        String[] texts = new String[file.getChar()];
        for (int i = 1; i < texts.length; i++) {
            int tag = file.get();
            int size = switch (tag) {
                case 1 -> file.getChar();
                case 5, 6 -> 8;
                case 7, 8 -> 2;
                default -> 4;
            };
            texts[i] = new String(file.array(), file.position(), size);
            skip(file, size);
            i += tag == 5 || tag == 6 ? 1 : 0;
        }
        return texts;
    }

    static void readAttributes(ByteBuffer file, String[] texts, List<Range> ranges) {
        for (int count = file.getChar(); count > 0; count--) {
            String name = texts[file.getChar()];
            int size = file.getInt();
            if (name.equals("Code")) {
                skip(file, 4);
                int length = file.getInt();
                ranges.add(new Range(file.position(), length, false));
                skip(file, length);
                skip(file, 8 * file.getChar());
                readAttributes(file, texts, ranges);
                continue;
            }
            if (name.equals("StackMapTable")) {
                ranges.add(new Range(file.position(), size, true));
            }
            skip(file, size);
        }
    }

    /** Finds the instructions and the stack maps. */
    static List<Range> findRanges(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).position(8);
        String[] texts = readTexts(file);
        skip(file, 6);
        skip(file, 2 * file.getChar());
        List<Range> ranges = new ArrayList<>();
        for (int table = 0; table < 2; table++) {
            for (int count = file.getChar(); count > 0; count--) {
                skip(file, 6);
                readAttributes(file, texts, ranges);
            }
        }
        return ranges;
    }

    /** With several faults, which one is found first is up to the VM, so the kinds of error are not told apart. */
    static String outcome(byte[] bytes) {
        Class<?> type = new MutatedBytecode().defineClass(null, bytes, 0, bytes.length);
        try {
            type.getDeclaredFields();
            return "accepted";
        } catch (VerifyError | ClassFormatError e) {
            return "refused";
        }
    }

    public static void main(String[] args) throws IOException {
        byte[] original = MutatedBytecode.class.getResourceAsStream("MutatedBytecode$Sample.class").readAllBytes();
        List<Range> ranges = findRanges(original);
        Random random = new Random(1);
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3000;
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = original.clone();
            Range range = ranges.get(random.nextInt(ranges.size()));
            // Whether version 50 forgives a stack map with several faults also depends on which is found first.
            bytes[7] = range.isStackMap() ? 61 : new byte[] {49, 50, 61}[round % 3];
            int at = range.start() + random.nextInt(range.length());
            bytes[at] = (byte) (random.nextBoolean() ? random.nextInt(202) : bytes[at] + random.nextInt(9) - 4);
            System.out.println("version " + bytes[7] + ", " + range + ", byte " + at + " from " + (original[at] & 255)
                    + " to " + (bytes[at] & 255) + ": " + outcome(bytes));
        }
    }
}
