import java.io.FileInputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** Does nothing dynamic, but goes where an unsound closure would not: errors, upcalls and stores by the runtime. */
public class ColdPaths {
    enum Suit { CLUBS, HEARTS }

    interface Shape {
        default String name() {
            return getClass().getSimpleName();
        }
    }

    record Square(int side) implements Shape {}

    record Colliding(int number) implements Comparable<Colliding> {
        @Override
        public int hashCode() {
            return 1;
        }

        @Override
        public int compareTo(Colliding other) {
            return other.number - number;
        }
    }

    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }

    interface Action {
        Object run() throws Exception;
    }

    static String neverSet;

    static void show(Action action) {
        try {
            System.out.println(action.run());
        } catch (Throwable thrown) {
            System.out.println(thrown + ", caused by " + thrown.getCause());
        }
    }

    public static void main(String[] arguments) throws Exception {
        show(() -> neverSet.length());
        show(() -> (Integer) (Object) "text");
        show(() -> ((Object[]) new String[1])[0] = 1);
        show(() -> new int[arguments.length - 1]);
        show(() -> new ArrayList<>().get(3));
        show(() -> Objects.checkFromIndexSize(2, 5, 4));
        show(() -> Character.toChars(0x7abcdef));
        show(() -> Broken.value);
        show(() -> Broken.value);
        show(() -> new FileInputStream("missing"));
        show(() -> Suit.valueOf("HEARTS"));
        show(() -> new EnumMap<>(Map.of(Suit.CLUBS, 1)));
        show(() -> List.of(new Square(2).name(), new Shape() {}.name(), new Square(3)));
        show(() -> "ΟΔΟΣ. Σ ΑΣ'Α".toLowerCase() + "I\u0307".toLowerCase(new Locale("tr")));
        show(() -> new String("é".getBytes("UTF-16"), "ISO-8859-1").length());

        Map<Colliding, Integer> crowded = new HashMap<>(64);
        for (int i = 0; i < 20; i++) {
            crowded.put(new Colliding(i), i);
        }
        show(crowded::values);

        AtomicReference<Shape> shared = new AtomicReference<>();
        Thread thread = new Thread(() -> {
            shared.compareAndSet(null, new Square(4));
            throw new IllegalStateException("uncaught");
        });
        thread.setUncaughtExceptionHandler((where, thrown) -> System.out.println(thrown + " " + shared.get().name()));
        thread.start();
        thread.join();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    }
}
