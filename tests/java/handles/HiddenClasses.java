// Hidden classes that use lambdas and handles, and handles that many threads link at once. The JDK's assertions are on.
//| options = ["-esa"]
//| modes = ["all-interpreted"]
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class HiddenClasses {
    private static String secret = "secret";

    static String packaged() {
        return "packaged";
    }

    static long sum(long first, double second) {
        return first + (long) second;
    }

    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call().toString().replaceAll(".0x\\w+", ""));
        } catch (Throwable e) {
            System.out.println(label + ": " + e.getClass());
        }
    }

    static void define(byte[] bytes, String data, ClassOption... options) throws Throwable {
        Lookup lookup = MethodHandles.lookup().defineHiddenClassWithClassData(bytes, data, false, options);
        Class<?> hidden = lookup.lookupClass();
        show("defined", () -> List.of(hidden, hidden.getNestHost(), hidden.descriptorString(), hidden.arrayType()));
        Callable<?> instance = (Callable<?>) lookup.findConstructor(hidden, methodType(void.class)).invoke();
        show("called", () -> instance.call());
        show("final", () -> lookup.findSetter(hidden, "fixed", int.class));
        show("nest", () -> lookup.findStaticGetter(HiddenClasses.class, "secret", String.class));
        show("by name", () -> Class.forName(hidden.getName()));
    }

    // Each thread needs the same forms, species and sites at the same moment.
    static long race(int threads) throws Exception {
        MethodHandle sum = MethodHandles.lookup().findStatic(HiddenClasses.class, "sum",
                methodType(long.class, long.class, double.class));
        CyclicBarrier start = new CyclicBarrier(threads);
        Callable<Long> task = () -> {
            start.await();
            try {
                MethodHandle chain = sum;
                for (int i = 0; i < 6; i++) {
                    chain = MethodHandles.insertArguments(MethodHandles.collectArguments(chain, 0, sum), 1, i);
                }
                return (long) chain.invoke(1, 2f);
            } catch (Throwable e) {
                throw new AssertionError(e);
            }
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        long total = 0;
        for (Future<Long> result : pool.invokeAll(Collections.nCopies(threads, task))) {
            total += result.get();
        }
        pool.shutdown();
        return total;
    }

    public static void main(String[] args) throws Throwable {
        byte[] bytes = HiddenClasses.class.getResourceAsStream("Template.class").readAllBytes();
        define(bytes, "outsider");
        define(bytes, "nestmate", ClassOption.NESTMATE, ClassOption.STRONG);
        show("other package", () -> MethodHandles.lookup().defineHiddenClass(
                Object.class.getResourceAsStream("Void.class").readAllBytes(), true));
        show("race", () -> race(4));
        Supplier<String> first = HiddenClasses::packaged;
        Supplier<String> second = HiddenClasses::packaged;
        show("same reference", () -> first == second);
        MethodHandle invoke = MethodHandles.lookup().findVirtual(java.lang.reflect.Method.class, "invoke",
                methodType(Object.class, Object.class, Object[].class));
        System.out.println(invoke.invoke(HiddenClasses.class.getDeclaredMethod("packaged"), null));
    }
}

class Template implements Callable<Object> {
    static final VarHandle COUNT;
    final int fixed = Integer.parseInt("1");
    int count;

    static {
        try {
            System.out.println("initialised with " + MethodHandles.classData(MethodHandles.lookup(), "_", String.class));
            COUNT = MethodHandles.lookup().findVarHandle(Template.class, "count", int.class);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static String own(int number) {
        return "own " + number + " under " + new Throwable().getStackTrace()[0].getClassName();
    }

    public Object call() throws Exception {
        Supplier<String> reference = HiddenClasses::packaged;
        MethodHandle own = MethodHandles.lookup().findStatic(Template.class, "own", methodType(String.class, int.class));
        try {
            return List.of(reference.get(), (String) own.invokeExact((int) COUNT.getAndAdd((Object) this, 2)), count);
        } catch (Throwable e) {
            return e;
        }
    }
}
