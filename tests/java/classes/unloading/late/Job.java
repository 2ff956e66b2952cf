import java.util.function.*;

public class Job implements Main.Service {
    public static int count;
    public static Object held = new int[256];

    public String serve(Main.Request request) {
        Supplier<String> text = () -> "served " + ++count;
        return text.get();
    }

    public static void during(Runnable action) {
        action.run();
    }

    public static Throwable fail() {
        return new IllegalStateException();
    }

    public static Object frame() {
        return StackWalker.getInstance().walk(frames -> frames.findFirst().get());
    }

    public static Object lambda() {
        return (IntSupplier) () -> count;
    }
}
