// sun.misc.Unsafe on fields, statics, arrays and memory outside the heap, with folded offsets; and direct buffers.
//| options = ["-XX:MaxDirectMemorySize=4m"]
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sun.misc.Unsafe;

public class UnsafeMemory {
    static final int EARLY_READ = readLate();
    static final int LATE;
    static final Unsafe UNSAFE;
    static final long WIDE;
    static final long TEXT;
    static final long BASE;
    static final int SHIFT;
    static String shared = "shared";

    static {
        LATE = 31 - Integer.numberOfLeadingZeros(8);
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            UNSAFE = (Unsafe) field.get(null);
            WIDE = UNSAFE.objectFieldOffset(UnsafeMemory.class.getDeclaredField("wide"));
            TEXT = UNSAFE.objectFieldOffset(UnsafeMemory.class.getDeclaredField("text"));
            BASE = Unsafe.ARRAY_SHORT_BASE_OFFSET;
            SHIFT = 31 - Integer.numberOfLeadingZeros(UNSAFE.arrayIndexScale(short[].class));
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    long wide = 1;
    String text = "constructed";

    static int readLate() {
        return LATE;
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void fields() throws Exception {
        UnsafeMemory object = (UnsafeMemory) UNSAFE.allocateInstance(UnsafeMemory.class);
        show(EARLY_READ, LATE, object.text, UNSAFE.compareAndSwapLong(object, WIDE, 0, -5),
                UNSAFE.getAndAddLong(object, WIDE, 2), UNSAFE.getAndSetObject(object, TEXT, new String("young")));
        Field field = UnsafeMemory.class.getDeclaredField("shared");
        UNSAFE.putObjectVolatile(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field), new String("changed"));
        System.gc();
        show(object.wide, object.text, shared);
        try {
            UNSAFE.allocateInstance(Number.class);
        } catch (InstantiationException e) {
            show(e);
        }
    }

    static void memory() {
        short[] shorts = {1, -2, 3, 4};
        long address = UNSAFE.allocateMemory(8);
        UNSAFE.copyMemory(shorts, BASE, null, address, 8);
        address = UNSAFE.reallocateMemory(address, 1 << 16);
        UNSAFE.setMemory(address + 8, 8, (byte) 0x81);
        show(UNSAFE.getShort(shorts, BASE + (1L << SHIFT)), (int) UNSAFE.getChar(address + 2), UNSAFE.getInt(address + 5),
                UNSAFE.getByte(address + 9), UNSAFE.getDouble(address + 8), UNSAFE.addressSize());
        UNSAFE.freeMemory(address);
    }

    static void directBuffers() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(64);
        buffer.asLongBuffer().put(new long[] {1, 2, 3, 0x0102030405060708L});
        int[] ints = new int[8];
        short[] shorts = new short[16];
        buffer.asIntBuffer().get(ints);
        buffer.asShortBuffer().get(shorts);
        show(ints, shorts);
        for (int i = 0; i < 20; i++) {
            ByteBuffer.allocateDirect(1 << 20);
        }
        List<ByteBuffer> held = new ArrayList<>();
        try {
            while (held.size() < 20) {
                held.add(ByteBuffer.allocateDirect(1_100_000));
            }
        } catch (OutOfMemoryError e) {
            show("full after", held.size());
        }
    }

    public static void main(String[] args) throws Exception {
        fields();
        memory();
        directBuffers();
    }
}
