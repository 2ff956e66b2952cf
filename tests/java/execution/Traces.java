import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

// Stack traces, stack walking and overflow, through Java frames and through the runtime's own.
public class Traces {
    static class Base extends RuntimeException {
        @Override
        public Throwable fillInStackTrace() {
            return super.fillInStackTrace();
        }
    }

    static class Derived extends Base {}

    static class Maker {
        final Throwable made = new Derived();
    }

    static class Bottomless {
        static int depth = dive(0);
    }

    static class Walking {
        static Class<?> ask() {
            return caller();
        }
    }

    static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    static Method reflectAgain;

    static Class<?> caller() {
        return WALKER.getCallerClass();
    }

    static int dive(int depth) {
        return dive(depth + 1) + 1;
    }

    static Throwable madeAt(int depth) {
        return depth == 0 ? new Throwable() : madeAt(depth - 1);
    }

    static void reflect() throws Throwable {
        try {
            reflectAgain.invoke(null);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    static void walk() {
        WALKER.forEach(frame -> System.out.println(frame + " " + frame.getDescriptor() + " " + frame.getByteCodeIndex()));
    }

    // Every frame keeps references and numbers in its variables and operands while the heap is collected.
    static String hold(int depth, long number, String text) {
        if (depth == 0) {
            System.gc();
            return text;
        }
        Object changing = depth % 2 == 0 ? new int[] {depth} : null;
        String result = new String(text).concat(hold(depth - 1, number * 3, Long.toString(number)));
        return changing == null ? result : result + ((int[]) changing)[0];
    }

    public static void main(String[] args) throws Throwable {
        new Maker().made.printStackTrace(System.out);
        System.out.println(madeAt(2000).getStackTrace().length);
        try {
            List.of(1).forEach(item -> System.arraycopy(args, -item, args, 0, 0));
        } catch (IndexOutOfBoundsException e) {
            e.printStackTrace(System.out);
            StackTraceElement[] trace = e.getStackTrace();
            System.out.println(trace[0].getModuleName() + " " + trace[0].getModuleVersion() + " "
                    + trace[0].getClassLoaderName() + " " + trace[1].getModuleName() + " " + trace[1].getClassLoaderName());
        }

        Traces.class.getDeclaredMethod("walk").invoke(null);
        System.out.println(Walking.ask());
        Stream<StackWalker.StackFrame> escaped = WALKER.walk(frames -> frames);
        try {
            escaped.count();
        } catch (IllegalStateException e) {
            System.out.println(e);
        }

        reflectAgain = Traces.class.getDeclaredMethod("reflect");
        try {
            reflect();
        } catch (StackOverflowError e) {
            System.out.println("through reflection: " + (e.getStackTrace().length > 0));
        }
        try {
            System.out.println(Bottomless.depth);
        } catch (StackOverflowError e) {
            System.out.println("in an initialiser: " + e.getStackTrace()[0]);
        }
        System.out.println(hold(12, 1, "start"));
    }
}
