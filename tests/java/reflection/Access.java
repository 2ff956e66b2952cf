// Reflective access and its refusals, proxies, stack walks, and the serialisation of lambdas, records and proxies.
//| options = ["--add-opens", "java.base/java.util=ALL-UNNAMED", "--add-exports=java.base/sun.nio.cs=ALL-UNNAMED"]
//| modes = ["all-interpreted"]
import java.io.*;
import java.lang.StackWalker.Option;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

public class Access {
    interface Action {
        Object run() throws Throwable;
    }

    record Pair(int first, List<String> second, double third) implements Serializable {
        Pair {
            Objects.requireNonNull(second);
        }
    }

    interface Service {
        int count(long limit, char[] text) throws IOException;

        default String describe(int times) {
            return "service".repeat(times);
        }
    }

    static class Handler implements InvocationHandler, Serializable {
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            long limit = arguments == null ? 0 : (Long) arguments[0];
            if (limit > 2) {
                throw limit == 3 ? new IOException("declared") : new TimeoutException("undeclared");
            }
            return limit == 0 ? null : limit == 1 ? (Object) 7 : "seven";
        }
    }

    static class Plain {
        int inherited = 5;
    }

    static class Saved extends Plain implements Serializable {
        static int initialised = 1;
        transient String skipped = "skipped";
        final long[] numbers = {1, 2};
        Saved self = this;
        volatile int counter;
    }

    static final int CONSTANT = Integer.parseInt("1");
    final String fixed = new String("fixed");
    short small;

    static double widen(long first, float second, Object... rest) {
        return first + second + rest.length;
    }

    static String walk(Set<Option> options) {
        return StackWalker.getInstance(options).walk(frames -> frames.takeWhile(frame -> !frame.getMethodName().equals("main"))
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + frame.isNativeMethod()).toList().toString());
    }

    static Class<?> caller() {
        return StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    }

    static long depth(int more) {
        return more > 0 ? depth(more - 1) : StackWalker.getInstance().walk(frames -> frames.skip(3).count());
    }

    @SuppressWarnings("unchecked")
    static <V> V copy(V value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(value);
        System.out.println("written: " + (Proxy.isProxyClass(value.getClass()) ? 0 : Arrays.hashCode(bytes.toByteArray())));
        return (V) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static <M extends AccessibleObject> M open(M member) {
        member.setAccessible(true);
        return member;
    }

    static void show(String label, Action action) {
        String text;
        try {
            text = String.valueOf(action.run());
        } catch (Throwable e) {
            text = e + (e.getCause() == null ? "" : ", from " + e.getCause());
        }
        System.out.println(label + ": " + text.replaceAll("@\\w+|\\$\\d+/0x\\w+|(?<=Proxy)\\d+", ""));
    }

    static void members() throws Exception {
        Method widen = Access.class.getDeclaredMethod("widen", long.class, float.class, Object[].class);
        Field small = Access.class.getDeclaredField("small");
        Access object = new Access();
        show("widened", () -> widen.invoke(null, 'a', 2L, new String[3]));
        show("narrowed", () -> widen.invoke(null, 1.0, 2f, null));
        show("too few", () -> widen.invoke(null));
        show("thrown", () -> widen.invoke(null, 1, 2, null));
        show("wrong receiver", () -> String.class.getMethod("length").invoke(1));
        show("field widened", () -> small.getDouble(object));
        show("field narrowed", () -> small.getByte(object));
        show("field of another", () -> small.get(""));
        for (Field field : List.of(Access.class.getDeclaredField("fixed"), Access.class.getDeclaredField("CONSTANT"),
                Pair.class.getDeclaredField("first"))) {
            show("set " + field.getName(), () -> {
                open(field).set(field.getName().equals("first") ? new Pair(1, List.of(), 2) : object, "changed");
                return field.get(object);
            });
        }
        show("enum", () -> open(TimeUnit.class.getDeclaredConstructors()[0]));
        show("abstract", () -> InputStream.class.getConstructor().newInstance());
        show("private", () -> Math.class.getDeclaredConstructor().newInstance());
        show("protected", () -> Object.class.getDeclaredMethod("clone").invoke(""));
        show("hidden class", () -> List.of().getClass().getMethod("size").invoke(List.of()));
        show("opened", () -> open(ArrayList.class.getDeclaredField("size")).get(new ArrayList<>(List.of(1))));
        show("closed", () -> open(String.class.getDeclaredField("value")));
        show("tried", () -> String.class.getDeclaredField("value").trySetAccessible());
        show("exported", () -> Class.forName("sun.nio.cs.UTF_8").getField("INSTANCE").get(null));
        show("internal", () -> Class.forName("jdk.internal.misc.VM").getMethod("isBooted").invoke(null));
        show("opened lookup", () -> MethodHandles.privateLookupIn(ArrayList.class, MethodHandles.lookup()));
        show("arrays", () -> Array.newInstance(int[].class, 2, 0).getClass() + " " + Array.getLong(new char[] {'a'}, 0));
        show("void array", () -> Array.newInstance(void.class, 1));
        show("deep array", () -> Array.newInstance(int[].class, new int[255]));
        show("negative array", () -> Array.newInstance(int.class, 1, -2));
        show("bad element", () -> Array.getInt(new long[1], 0));
        show("no array", () -> Array.getLength(""));
        for (String name : List.of("[[LAccess;", "[V", "int", "java/lang/String", "[LMissing;", "", "LAccess;")) {
            show("named " + name, () -> Class.forName(name));
        }
        show("updater", () -> AtomicIntegerFieldUpdater.newUpdater(Saved.class, "counter").incrementAndGet(new Saved()));
    }

    static void proxies() throws Exception {
        ClassLoader loader = Access.class.getClassLoader();
        Service service = (Service) Proxy.newProxyInstance(loader, new Class<?>[] {Service.class}, new Handler());
        for (long limit : new long[] {0, 1, 2, 3, 4}) {
            show("proxy " + limit, () -> service.count(limit, null));
        }
        show("default", () -> service.describe(2) + " " + service.getClass() + " " + service.getClass().getModifiers());
        show("copied proxy", () -> copy(service).count(1, null));
        Class<?> open = Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, new Handler()).getClass();
        show("public proxy", () -> open.getModule().isNamed() + " " + open.getPackageName().replaceAll("\\d", ""));
        show("unseen", () -> Proxy.newProxyInstance(null, new Class<?>[] {Service.class}, new Handler()));
    }

    static void stacks() throws Exception {
        Method walk = Access.class.getDeclaredMethod("walk", Set.class);
        show("walk", () -> walk.invoke(null, Set.of()));
        show("reflective frames", () -> walk.invoke(null, Set.of(Option.SHOW_REFLECT_FRAMES)));
        show("walk by handle", () -> MethodHandles.lookup().unreflect(walk).invokeWithArguments(Set.of()));
        show("deep walk", () -> depth(3000));
        show("caller", () -> Access.class.getDeclaredMethod("caller").invoke(null));
        show("caller of reference", () -> Optional.empty().orElseGet(Access::caller));
        show("no class", () -> StackWalker.getInstance().getCallerClass());
        show("frame", () -> StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE).walk(frames -> frames.skip(1)
                .map(frame -> frame + frame.getDescriptor() + frame.getMethodType() + frame.getByteCodeIndex()).findFirst()));
        show("escaped walk", () -> StackWalker.getInstance().walk(frames -> frames).count());
        show("reflected lookup", () -> MethodHandles.class.getMethod("lookup").invoke(null));
        show("referred lookup", () -> ((Supplier<Object>) MethodHandles::lookup).get());
        show("nested reflection", () -> Method.class.getMethod("invoke", Object.class, Object[].class)
                .invoke(Class.class.getMethod("forName", String.class), null, new Object[] {"Access"}));
    }

    static void serialisation() {
        long captured = 1L << 40;
        show("record", () -> copy(new Pair(1, List.of("a"), 2.5)));
        show("lambda", () -> copy((LongUnaryOperator & Serializable) value -> value + captured).applyAsLong(1));
        show("reference", () -> copy((Function<String, Integer> & Serializable) String::length).apply("four"));
        show("constructor", () -> copy((Supplier<Object> & Serializable) ArrayList::new).get());
        show("inherited reference", () -> copy((Supplier<Object> & Serializable) new TreeSet<>()::toString).get());
        show("library lambda", () -> copy(Comparator.<String>naturalOrder().thenComparing(String::length)).compare("a", "b"));
        show("plain lambda", () -> copy((Runnable) () -> {}));
        show("object", () -> {
            Saved saved = new Saved();
            saved.inherited = 6;
            Saved copy = copy(saved);
            return copy.inherited + " " + copy.skipped + " " + copy.numbers[1] + " " + (copy.self == copy);
        });
        show("library objects", () -> copy(List.of(new EnumMap<>(Map.of(TimeUnit.DAYS, int.class)), new Date(0),
                new ConcurrentHashMap<>(Map.of(1, 2)), java.time.Duration.ZERO, MethodType.methodType(void.class, int[].class))));
        for (Class<?> type : List.of(Saved.class, Saved[].class, Handler.class, Class.class, Throwable.class)) {
            show("version of " + type, () -> ObjectStreamClass.lookup(type).getSerialVersionUID());
        }
    }

    public static void main(String[] args) throws Exception {
        members();
        proxies();
        stacks();
        serialisation();
    }
}
