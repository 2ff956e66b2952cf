import java.lang.annotation.*;
import java.lang.invoke.*;
import java.lang.reflect.Proxy;
import java.util.*;
import java.util.stream.Collectors;

public class PlugIn implements Main.Features {
    public interface Api {
        int apply(int value);
    }

    @Retention(RetentionPolicy.RUNTIME)
    public @interface Tag {
        String value();
    }

    @Tag("tagged")
    public record Pair(int number, String text) {}

    enum Colour { RED, BLUE }

    static class Finalized {
        @SuppressWarnings("deprecation")
        protected void finalize() {
            counter++;
        }
    }

    static volatile long counter;

    public static int add(int first, int second) {
        return first + second;
    }

    public Object use(int feature) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodType ofTwoInts = MethodType.methodType(int.class, int.class, int.class);
        return switch (feature) {
            case 0 -> new Pair(1, "x").toString();
            case 1 -> MethodHandles.insertArguments(lookup.findStatic(PlugIn.class, "add", ofTwoInts), 0, 4).invoke(5);
            case 2 -> ((Api) Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Api.class},
                    (proxy, method, arguments) -> 5)).apply(1);
            case 3 -> Pair.class.getAnnotation(Tag.class).value();
            case 4 -> EnumSet.allOf(Colour.class).stream().map(Colour::name).collect(Collectors.joining());
            case 5 -> (long) lookup.findStaticVarHandle(PlugIn.class, "counter", long.class).getAndAdd(2L);
            case 6 -> new Finalized().getClass().getName();
            case 7 -> new Exception().getStackTrace()[0].getMethodName();
            case 8 -> Thread.getAllStackTraces().isEmpty();
            default -> PlugIn.class.getMethod("add", int.class, int.class).invoke(null, 1, 2);
        };
    }
}
