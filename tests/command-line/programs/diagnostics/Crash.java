import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Crashes in the way that its argument names. */
public class Crash {
    static native void store(long address);

    static native void fail();

    static native int recurse(int depth);

    static native void hang();

    static int peek(Unsafe unsafe, int depth) {
        return depth == 0 ? unsafe.getInt(16L) : peek(unsafe, depth - 1) * 31 + depth;
    }

    static void run(String way) throws ReflectiveOperationException {
        switch (way) {
            case "store" -> store(8);
            case "abort" -> fail();
            case "recurse" -> recurse(0);
            case "hang" -> hang();
            default -> {
                Field field = Unsafe.class.getDeclaredField("theUnsafe");
                field.setAccessible(true);
                Unsafe unsafe = (Unsafe) field.get(null);
                if (way.equals("peek")) {
                    System.out.println(peek(unsafe, 3));
                }
                unsafe.setMemory(24, 100, (byte) 0);
            }
        }
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        run(args[0]);
    }
}
