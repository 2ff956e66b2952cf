// What compiled code does for itself with arrays, classes and references, and the exceptions that it leaves to the library.
//| modes = ["optimized", "stress"]
import java.lang.ref.*;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.Callable;

public class ArraysAndClasses {
    static final Random random = new Random(2);
    static long sum;

    static void note(long value) {
        sum = sum * 1000003 + value;
    }

    static void show(Callable<Object> action) {
        try {
            Object value = action.call();
            System.out.println(value instanceof Object[] array ? array.getClass() + Arrays.toString(array) : value);
        } catch (Exception e) {
            StackTraceElement[] trace = e.getStackTrace();
            System.out.println(e + " in " + trace[0].getMethodName() + " from " + trace[1].getMethodName());
        }
    }

    static void primitives(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        char[] chars = new char[length];
        short[] shorts = new short[length];
        int[] ints = new int[length];
        long[] longs = new long[length];
        double[] doubles = new double[length];
        for (int i = 0; i < length; i++) {
            chars[i] = (char) (shorts[i] = (short) (ints[i] = (int) (longs[i] = random.nextLong())));
            doubles[i] = Double.NaN;
        }
        note(Arrays.hashCode(bytes) + 3L * Arrays.hashCode(chars) + 5L * Arrays.hashCode(shorts) + Arrays.hashCode(ints));
        ByteBuffer direct = ByteBuffer.allocateDirect(length).put(bytes).flip();
        for (int at = length; at >= 0; at -= length < 40 ? 1 : 1 + random.nextInt(length / 3)) {
            byte[] otherBytes = Arrays.copyOf(bytes, length + 1);
            char[] otherChars = Arrays.copyOf(chars, length + 1);
            long[] otherLongs = Arrays.copyOf(longs, length + 1);
            double[] otherDoubles = Arrays.copyOf(doubles, length + 1);
            otherBytes[at]++;
            otherChars[at] ^= 1 << random.nextInt(16);
            otherLongs[at] ^= 1L << random.nextInt(64);
            otherDoubles[random.nextInt(at + 1)] = Double.longBitsToDouble(-1);
            otherDoubles[at] = 1;
            int from = random.nextInt(at + 1);
            note(Arrays.mismatch(bytes, from, length, otherBytes, from, length));
            note(Arrays.compare(chars, otherChars));
            note(Arrays.mismatch(longs, otherLongs));
            note(Arrays.mismatch(doubles, otherDoubles));
            note(direct.position(from).mismatch(ByteBuffer.wrap(otherBytes, from, length - from)));
            Arrays.fill(otherChars, from, at, 'x');
            note(Arrays.hashCode(otherChars));
            direct.get(otherBytes, 1, length - from);
            note(Arrays.hashCode(otherBytes));
        }
    }

    static Object copy(Object from, int fromIndex, Object to, int toIndex, int count) {
        System.arraycopy(from, fromIndex, to, toIndex, count);
        return to instanceof int[] ints ? Arrays.toString(ints) : to;
    }

    static Object fill(Object[] array, int from, int to, Object value) {
        Arrays.fill(array, from, to, value);
        return array;
    }

    // An old array must keep alive the young objects that are filled or copied into it.
    static void barriers() {
        Object[] old = new Object[1000];
        System.gc();
        for (int round = 0; round < 100; round++) {
            int from = random.nextInt(old.length - 2);
            fill(old, from, from + random.nextInt(Math.min(300, old.length - from)), "filled " + round);
            copy(new String[] {"copied " + round, null}, 0, old, random.nextInt(old.length - 2), 2);
            note(Arrays.hashCode(old) + Arrays.hashCode(new byte[100_000]));
        }
    }

    static void copies() {
        Object[] arrays = {null, "text", new int[] {1, 2, 3}, new long[3], new String[] {"a", "b", "c"}, new Integer[3],
                new Object[] {"x", 1, "z"}};
        for (Object from : arrays) {
            for (Object to : arrays) {
                show(() -> to instanceof long[] ? copy(from, 0, to, 1, 2) == to : copy(from, 0, to, 1, 2));
            }
            show(() -> Array.getLength(from));
        }
        for (int edge : new int[] {-1, 0, 2, 3, 4, Integer.MAX_VALUE}) {
            show(() -> copy(arrays[2], edge, arrays[2], 0, 1));
            show(() -> copy(arrays[4], 0, arrays[6], edge, 0));
            show(() -> copy(arrays[4], 1, arrays[4], 0, edge));
            show(() -> fill(new String[3], 1, edge, "s"));
            show(() -> Objects.checkIndex(2, edge) + " " + Objects.checkIndex(edge, 3L));
            show(() -> Objects.checkFromToIndex(2, edge, 3) + " " + Objects.checkFromToIndex(0, 0, edge));
            show(() -> Objects.checkFromIndexSize(1, edge, 3) + " " + Objects.checkFromIndexSize(edge, 2, 3));
        }
        show(() -> fill(new String[3], 0, 2, 1));
        show(() -> fill(new String[3], 1, 1, 1));
        show(() -> Objects.checkIndex(0, Integer.MIN_VALUE));
        show(() -> Arrays.hashCode((int[]) null));
    }

    static void classes() {
        Class<?>[] classes = {int.class, void.class, Object.class, Map.Entry.class, Number.class, Integer.class,
                int[].class, Runnable[][].class, ArraysAndClasses.class};
        for (Class<?> type : classes) {
            System.out.print(type.isArray() + " " + type.isPrimitive() + " " + type.isInterface() + " "
                    + type.getModifiers() + " " + type.getSuperclass() + " ");
            for (Class<?> other : classes) {
                System.out.print(type.isAssignableFrom(other) ? 1 : 0);
            }
            show(() -> Array.newInstance(type, 1).getClass() + " " + Array.getLength(Array.newInstance(type, 2)));
            show(() -> Array.newInstance(type, -1));
        }
        System.out.println(int[].class.isArray() + " " + int.class.isPrimitive() + " " + List.class.isInterface() + " "
                + List.class.isArray() + " " + int[].class.isPrimitive() + " " + List[].class.isInterface());
        show(() -> classes[2].isAssignableFrom(null));
        show(() -> Array.newInstance(null, 1));
        show(() -> Arrays.copyOf(new Object[] {1, 2}, 3, Number[].class));
        show(() -> java.lang.invoke.MethodHandles.lookup().lookupClass());
    }

    public static void main(String[] args) {
        for (int length = 0; length < 3000; length += length < 132 ? 1 : 947) {
            primitives(length);
        }
        System.out.println(sum);
        barriers();
        System.out.println(sum);
        copies();
        classes();
        for (Reference<Object> reference : List.of(new WeakReference<Object>(args), new PhantomReference<Object>(args, null))) {
            System.out.print(reference.refersTo(args) + " " + reference.refersTo(null) + " ");
            reference.clear();
            System.out.println(reference.refersTo(args) + " " + reference.refersTo(null));
        }
    }
}
