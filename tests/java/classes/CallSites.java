// Lambdas, string concatenation and record methods, which jvmc rewrites to plain bytecode.
//| modes = ["stress", "all-interpreted"]
import java.io.*;
import java.util.*;
import java.util.function.*;

public class CallSites extends AbstractList<String> {
    interface Marker {}

    interface General<T> {
        Object apply(T value);
    }

    interface Exact {
        String apply(String value);
    }

    interface Bridged extends General<String>, Exact {
        String apply(String value);
    }

    interface Stored<T> extends Supplier<T>, Serializable {}

    record Empty() {}

    record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text, List<?> list) {}

    record Noisy(String name) {
        @Override
        public boolean equals(Object other) {
            System.out.println("comparing " + name);
            return true;
        }

        @Override
        public String toString() {
            return null;
        }
    }

    record Pair(Noisy first, Noisy second) {}

    @Override
    public String get(int index) {
        return "item" + index;
    }

    @Override
    public int size() {
        return 2;
    }

    @Override
    public String toString() {
        Supplier<String> inherited = super::toString;
        return "own " + inherited.get();
    }

    private String secret(long number) {
        return size() + ":" + number;
    }

    static double half(double value) {
        return value / 2;
    }

    static Runnable nothing() {
        return () -> {};
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void lambdas() {
        Function<Integer, Object> unboxAndWiden = CallSites::half;
        Function<Character, Object> fromCharacter = Long::toHexString;
        ToDoubleFunction<String> widenResult = String::length;
        ToLongFunction<Supplier<Integer>> unboxResult = Supplier::get;
        IntFunction<String> boxArgument = Objects::toString;
        LongConsumer dropResult = Math::abs;
        IntFunction<StringBuilder> construct = StringBuilder::new;
        IntFunction<String> bound = new CallSites()::secret;
        UnaryOperator<int[]> cloner = int[]::clone;
        dropResult.accept(-1);
        System.out.println(List.of(unboxAndWiden.apply(3), fromCharacter.apply('\uffff'), widenResult.applyAsDouble("abc"),
                unboxResult.applyAsLong(() -> -7), boxArgument.apply(8), construct.apply(9).capacity(), bound.apply(4),
                cloner.apply(new int[5]).length, new CallSites()));

        Bridged bridged = (Bridged & Marker) text -> text + text;
        System.out.println(((General<String>) bridged).apply("a") + " " + (bridged instanceof Marker));
        try {
            ((Function) unboxAndWiden).apply("text");
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
        Class<?> type = nothing().getClass();
        System.out.println((nothing() == nothing()) + " " + type.isHidden() + " " + type.isSynthetic() + " "
                + type.getNestHost() + " " + type.getName().matches("CallSites\\$\\$Lambda.*/0x[0-9a-f]+") + " "
                + type.getDeclaredMethods().length + " " + type.getCanonicalName());
    }

    static void serialization(long number, String text) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject((Stored<String>) () -> text + number);
            out.writeObject((Supplier<Object> & Serializable) ArrayList::new);
        }
        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(((Supplier<?>) in.readObject()).get() + " " + ((Supplier<?>) in.readObject()).get());
    }

    static void concatenation(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {
        Object nothing = null;
        for (String result : List.of("" + z, "" + c, "" + b, "" + f, "" + text, text + nothing, c + text, i + "\u00e9",
                     "\u0001" + j + "\u0002\u0000", "\u20ac" + s + "\ud83d\ude00", text + z + b + c + s + i + j + f + d,
                     new Noisy("") + "|" + nothing)) {
            System.out.println(result.length() + " " + result.hashCode() + " "
                    + result.equals(new String(result.toCharArray())) + " " + (result == text));
        }
    }

    static void records() {
        record Local(int[] values) {}
        All one = new All(true, (byte) -1, '\u20ac', (short) -2, 3, 1L << 40, Float.NaN, -0.0, null, List.of(1));
        All same = new All(true, (byte) -1, '\u20ac', (short) -2, 3, 1L << 40, Float.NaN, -0.0, null, List.of(1));
        All other = new All(true, (byte) -1, '\u20ac', (short) -2, 3, 1L << 40, Float.NaN, 0.0, null, List.of(1));
        System.out.println(one + " " + one.hashCode() + " " + one.equals(same) + one.equals(other) + one.equals(null));
        System.out.println(new Empty() + " " + new Empty().hashCode() + " " + new Local(null));
        Pair pair = new Pair(new Noisy("first"), new Noisy("second"));
        System.out.println(pair.equals(new Pair(new Noisy(""), new Noisy(""))) + " " + pair);
    }

    public static void main(String[] args) throws Exception {
        lambdas();
        serialization(1L << 50, "captured ");
        concatenation(true, Byte.MIN_VALUE, '\u00ff', Short.MIN_VALUE, Integer.MIN_VALUE, Long.MIN_VALUE, 1.5f, 1e21, "");
        concatenation(false, (byte) 0, '\u0100', (short) 9, 10, 99, -0f, Double.NaN, "\u4e2d");
        records();
    }
}
