// VarHandles of every kind, as constants and as variables, with their conversions and their errors.
//| options = ["-esa"]
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.Callable;

public class VarHandleModes {
    static class Base {
        int inherited = 7;
    }

    static class Holder extends Base {
        static long counter;
        static String label = "static";
        boolean flag;
        byte small;
        char letter = 'a';
        int number;
        long wide;
        float single;
        double real;
        CharSequence text = "first";
        final int fixed = Integer.parseInt("3");
    }

    static class Early {
        static final String RESULT = attempt(() -> Early.HANDLE.get(new int[1], 0));
        static final VarHandle HANDLE = MethodHandles.arrayElementVarHandle(int[].class);
    }

    static final VarHandle FLAG, SMALL, LETTER, NUMBER, WIDE, SINGLE, REAL, TEXT, FIXED, INHERITED, COUNTER, LABEL, EITHER;
    static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    static final VarHandle BOOLEANS = MethodHandles.arrayElementVarHandle(boolean[].class);
    static final VarHandle NUMBERS = MethodHandles.arrayElementVarHandle(Number[].class);
    static final VarHandle BIG_INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    static final VarHandle DOUBLES = MethodHandles.byteBufferViewVarHandle(double[].class, ByteOrder.LITTLE_ENDIAN);

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            Class<?> holder = Holder.class;
            FLAG = lookup.findVarHandle(holder, "flag", boolean.class);
            SMALL = lookup.findVarHandle(holder, "small", byte.class);
            LETTER = lookup.findVarHandle(holder, "letter", char.class);
            NUMBER = lookup.findVarHandle(holder, "number", int.class);
            WIDE = lookup.findVarHandle(holder, "wide", long.class);
            SINGLE = lookup.findVarHandle(holder, "single", float.class);
            REAL = lookup.findVarHandle(holder, "real", double.class);
            TEXT = lookup.findVarHandle(holder, "text", CharSequence.class);
            FIXED = lookup.findVarHandle(holder, "fixed", int.class);
            INHERITED = lookup.findVarHandle(holder, "inherited", int.class);
            COUNTER = lookup.findStaticVarHandle(holder, "counter", long.class);
            LABEL = lookup.findStaticVarHandle(holder, "label", String.class);
            EITHER = lookup.findVarHandle(holder, Holder.label.isEmpty() ? "number" : "fixed", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    static String attempt(Callable<Object> action) {
        try {
            return String.valueOf(action.call());
        } catch (ClassCastException | NullPointerException e) {
            return e.getClass().getName();
        } catch (Exception e) {
            return e.toString();
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void constantModes(Holder h) {
        NUMBER.set(h, 1);
        NUMBER.setOpaque(h, (int) NUMBER.get(h) + 1);
        NUMBER.setRelease(h, (int) NUMBER.getOpaque(h) + 1);
        NUMBER.setVolatile(h, (int) NUMBER.getAcquire(h) + 1);
        show((int) NUMBER.getVolatile(h), NUMBER.compareAndSet(h, 4, 5), NUMBER.compareAndSet(h, 4, 6),
                (int) NUMBER.compareAndExchange(h, 5, 7), (int) NUMBER.compareAndExchangeAcquire(h, 0, 8),
                (int) NUMBER.compareAndExchangeRelease(h, 7, 9), (int) NUMBER.getAndSet(h, 10),
                (int) NUMBER.getAndSetAcquire(h, 11), (int) NUMBER.getAndSetRelease(h, 12), (int) NUMBER.getAndAdd(h, 1),
                (int) NUMBER.getAndAddAcquire(h, 2), (int) NUMBER.getAndAddRelease(h, 3),
                (int) NUMBER.getAndBitwiseOr(h, 64), (int) NUMBER.getAndBitwiseAndAcquire(h, 70),
                (int) NUMBER.getAndBitwiseXorRelease(h, 5), h.number);
        h.number = 0;
        while (!NUMBER.weakCompareAndSet(h, 0, 1)) {}
        while (!NUMBER.weakCompareAndSetPlain(h, 1, 2)) {}
        while (!NUMBER.weakCompareAndSetAcquire(h, 2, 3)) {}
        while (!NUMBER.weakCompareAndSetRelease(h, 3, 4)) {}
        show((boolean) FLAG.getAndBitwiseOr(h, true), (byte) SMALL.getAndAdd(h, (byte) -3), (int) SMALL.get(h),
                LETTER.compareAndSet(h, 'a', '\uffff'), (long) LETTER.get(h), WIDE.compareAndSet(h, 0, 1L << 40),
                (float) SINGLE.getAndAdd(h, 1.5f), (double) REAL.getAndSet(h, 2), h.flag, h.number, h.wide, h.single, h.real);
        show(TEXT.compareAndSet(h, "first", null), (String) TEXT.getAndSet(h, "second"), (String) TEXT.get(h),
                (int) FIXED.get(h), (int) EITHER.get(h), (int) INHERITED.getAndAdd(h, 1), h.inherited);
        show((long) COUNTER.getAndAdd(5), COUNTER.compareAndSet(5L, 6L), (String) LABEL.getAndSet("new"), Holder.counter,
                Holder.label);
        for (int i = 0; i < 2; i++) {
            (i == 0 ? NUMBER : INHERITED).set(h, i == 0 ? 100 : 200);
        }
        show(h.number, h.inherited);
    }

    static void arrays(VarHandle longs, VarHandle bigInts, VarHandle doubles) {
        long[] wide = new long[3];
        boolean[] flags = new boolean[2];
        Number[] numbers = new Integer[2];
        byte[] bytes = new byte[12];
        ByteBuffer buffer = ByteBuffer.allocateDirect(16);
        LONGS.setRelease(wide, 2, 9L);
        longs.set(wide, 1, 8L);
        BIG_INTS.set(bytes, 1, 0x01020304);
        DOUBLES.set(buffer, 8, 2.5);
        show((long) LONGS.getAndAdd(wide, 2, 1), longs.compareAndSet(wide, 1, 8L, 7L), wide,
                BOOLEANS.compareAndSet(flags, 1, false, true), flags, NUMBERS.compareAndSet(numbers, 1, null, 5), numbers,
                (int) bigInts.getAndAdd(bytes, 8, 258), (int) BIG_INTS.get(bytes, 2), bytes,
                (double) doubles.get(buffer, 8), buffer.get(15));
        show(attempt(() -> (long) LONGS.getVolatile(wide, 3)), attempt(() -> (long) longs.getVolatile(wide, -1)),
                attempt(() -> (long) LONGS.get((long[]) null, 0)), attempt(() -> (long) LONGS.get((Object) flags, 0)),
                attempt(() -> NUMBERS.getAndSet(numbers, 0, Long.valueOf(1))), attempt(() -> (int) BIG_INTS.get(bytes, 9)),
                attempt(() -> (int) BIG_INTS.getVolatile(bytes, 1)), attempt(() -> (double) DOUBLES.get(buffer, 9)));
    }

    static void variables(Holder h, VarHandle wide, VarHandle text, VarHandle counter) {
        Object boxed = 3;
        wide.set(h, 1L);
        show((long) wide.getAndAdd(h, 1L), (long) wide.getAndAdd(h, 1), wide.getAndAdd(h, boxed), (double) wide.get(h),
                (Long) wide.get((Object) h), text.compareAndSet(h, "second", "third"), (CharSequence) text.get(h),
                (long) counter.getAndBitwiseOr(16L), counter.get());
        VarHandle exact = wide.withInvokeExactBehavior();
        show((long) exact.get(h), attempt(() -> exact.get(h)), wide.varType(), wide.coordinateTypes(),
                wide.accessModeType(VarHandle.AccessMode.COMPARE_AND_SET),
                text.isAccessModeSupported(VarHandle.AccessMode.GET_AND_ADD),
                text.isAccessModeSupported(VarHandle.AccessMode.GET_ACQUIRE));
    }

    static void errors(Holder h) {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle none = null;
        Callable<?>[] actions = {
            () -> (int) NUMBER.get((Holder) null), () -> (int) NUMBER.get((Object) "text"), () -> (int) NUMBER.get(),
            () -> (short) NUMBER.get(h), () -> NUMBER.getAndSet(h, 1L), () -> NUMBER.getAndSet(h, (Object) 1L),
            () -> NUMBER.getAndSet(h, (Integer) null), () -> TEXT.getAndSet(h, (Object) 1), () -> (Integer) TEXT.get(h),
            () -> TEXT.getAndAdd(h, "x"), () -> (double) REAL.getAndBitwiseOr(h, 1.0), () -> FIXED.compareAndSet(h, 3, 4),
            () -> (int) none.get(h), () -> lookup.findVarHandle(Holder.class, "number", long.class),
            () -> lookup.findVarHandle(Holder.class, "counter", long.class),
            () -> MethodHandles.publicLookup().findVarHandle(String.class, "hash", int.class).varType(),
            () -> (int) lookup.unreflectVarHandle(Holder.class.getDeclaredField("number")).get(h),
        };
        for (Callable<?> action : actions) {
            System.out.println(attempt(action::call).replaceAll(" @\\w+|, from .*", ""));
        }
        System.out.println(Early.RESULT);
    }

    public static void main(String[] args) {
        Holder holder = new Holder();
        constantModes(holder);
        arrays(LONGS, BIG_INTS, DOUBLES);
        variables(holder, WIDE, TEXT, COUNTER);
        errors(holder);
    }
}
