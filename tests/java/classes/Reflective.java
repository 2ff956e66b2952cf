// Reflection's results and errors, failed initialisation, and classes defined at run time.
//| options = ["-ea:Reflective", "-da:other...", "-XX:MaxMetaspaceSize=64m"]
//| modes = ["stress", "all-interpreted"]
import java.io.InputStream;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.Callable;

public class Reflective {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Note {
        long number() default 1L << 40;

        double[] ratios() default {0.5};

        String text();
    }

    sealed interface Shape permits Box {}

    record Box<T extends Number>(@Note(text = "side") T side, int... rest) implements Shape {}

    interface Greeter {
        default long twice(long value) {
            return 2 * Math.negateExact(value);
        }
    }

    protected static class Target {
        private static final int FIXED = "four".length();

        private static String join(byte b, char c, float f, double d, Object o) {
            return b + " " + c + " " + f + " " + d + " " + o;
        }

        short fail() {
            throw new IllegalStateException("inside");
        }
    }

    static class Broken {
        static int value = Integer.parseInt("broken");
    }

    public static class Checked implements Runnable {
        public static final String TEXT = "constant";
        public static final short SMALL = -2;

        @Override
        public void run() {
            assert false : "checked";
        }
    }

    static class Definer extends ClassLoader {
        Definer() {
            super("definer", Reflective.class.getClassLoader());
        }

        Class<?> define(ByteBuffer bytes) {
            return defineClass(null, bytes.duplicate(), null);
        }
    }

    static void show(String label, Callable<Object> action) {
        try {
            Object result = action.call();
            System.out.println(label + ": " + (result instanceof Object[] array ? Arrays.deepToString(array) : result));
        } catch (Throwable e) {
            System.out.println(label + ": " + e + " caused by " + e.getCause());
        }
    }

    static void metadata() throws Exception {
        class Local {}
        for (Class<?> type : List.of(Target.class, Target[][].class, Box.class, Shape.class, Local.class, void.class)) {
            System.out.println(type.toGenericString() + " " + type.getModifiers() + " " + type.getSimpleName() + " "
                    + type.getDeclaringClass() + " " + type.getEnclosingMethod() + " " + type.getNestHost() + " "
                    + Arrays.toString(type.getPermittedSubclasses()) + Arrays.toString(type.getInterfaces()));
        }
        RecordComponent side = Box.class.getRecordComponents()[0];
        Note note = side.getAnnotation(Note.class);
        System.out.println(side.getGenericType() + " " + note.text() + " " + note.number() + " " + note.ratios()[0]);
        show("parameters", () -> Box.class.getDeclaredConstructors()[0].getParameters());
        show("no overlay member", () -> Class.class.getDeclaredMethod("definingLoader"));
        for (String name : List.of("int", "[[I", "[V", "java/lang/String", "[Ljava.lang.String;", "[Lno.Such;", "")) {
            show("forName " + name, () -> Class.forName(name));
        }
    }

    static void calls() throws Exception {
        Method join = Target.class.getDeclaredMethod("join", byte.class, char.class, float.class, double.class, Object.class);
        Method fail = Target.class.getDeclaredMethod("fail");
        show("widened", () -> join.invoke(null, (byte) -1, 'c', 1L << 40, 'A', null));
        show("narrowed", () -> join.invoke(null, 1, 'c', 1f, 1d, null));
        show("null", () -> join.invoke(null, null, 'c', 1f, 1d, null));
        show("too few", () -> join.invoke(null));
        show("thrown", () -> fail.invoke(new Target()));
        show("wrong receiver", () -> fail.invoke("text"));
        show("static final", () -> {
            Field field = Target.class.getDeclaredField("FIXED");
            field.setAccessible(true);
            field.setInt(null, 5);
            return null;
        });
        Greeter proxy = (Greeter) Proxy.newProxyInstance(Reflective.class.getClassLoader(), new Class<?>[] {Greeter.class},
                (self, method, arguments) -> InvocationHandler.invokeDefault(self, method, arguments));
        show("default", () -> proxy.twice(21));
        show("default throws", () -> proxy.twice(Long.MIN_VALUE));
        show("first use", () -> Broken.value);
        show("second use", () -> Broken.value);
    }

    static void arrays() {
        show("matrix", () -> Array.newInstance(char.class, 2, 0));
        show("void", () -> catching(() -> Array.newInstance(void.class, 1)));
        show("negative", () -> Array.newInstance(String.class, -3));
        show("widen", () -> Array.getDouble(new byte[] {-5}, 0) + " " + Array.get(new char[] {'x'}, 0));
        show("narrow", () -> Array.getInt(new long[1], 0));
        show("index", () -> Array.get(new int[1], 1));
        show("not an array", () -> Array.getLength("text"));
        show("store", () -> {
            Array.set(new String[1], 0, 1);
            return null;
        });
    }

    static Object catching(Callable<Object> action) {
        try {
            return action.call();
        } catch (Exception | LinkageError e) {
            return e.getClass();
        }
    }

    static Object run(Class<?> type) throws Exception {
        ((Runnable) type.getConstructor().newInstance()).run();
        return "unchecked";
    }

    static void definitions() throws Exception {
        ByteBuffer bytes;
        try (InputStream in = Reflective.class.getResourceAsStream("Reflective$Checked.class")) {
            byte[] content = in.readAllBytes();
            bytes = ByteBuffer.allocateDirect(content.length).put(content).flip();
        }
        Definer definer = new Definer();
        definer.setPackageAssertionStatus(null, true);
        Class<?> copy = definer.define(bytes);
        System.out.println((copy.getField("TEXT").get(null) == Checked.TEXT) + " " + copy.getField("SMALL").get(null) + " "
                + copy.desiredAssertionStatus() + " " + copy.getNestHost() + " " + copy.getClassLoader().getName());
        show("copy", () -> run(copy));
        show("twice", () -> catching(() -> definer.define(bytes)));
        show("own", () -> Checked.class.desiredAssertionStatus() + " " + run(Checked.class));
        List<Class<?>> kept = new ArrayList<>();
        try {
            while (true) {
                kept.add(new Definer().define(bytes));
            }
        } catch (OutOfMemoryError e) {
            kept.clear();
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) throws Exception {
        metadata();
        calls();
        arrays();
        definitions();
    }
}
