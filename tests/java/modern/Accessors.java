// Reflective access to fields of every type, with each conversion and each complaint, and reflective calls.
//| release = 25
//| modes = ["all-interpreted"]
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Accessors {
    boolean flag;
    byte tiny = 1;
    char letter = 'a';
    short small = 2;
    volatile int number = 3;
    long large = 4;
    float single = 5;
    static double wide = 6;
    String text = "7";
    static final int FIXED = Integer.parseInt("8");

    Accessors(int number) {
        this.number = 10 / number;
    }

    static String describe(long number, String text) {
        return number + text.trim();
    }

    static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (InvocationTargetException e) {
            System.out.println("threw " + e.getCause().getClass() + " " + e.getCause().getStackTrace()[0].getMethodName());
        } catch (Exception e) {
            System.out.println(e.getCause() != null || e instanceof NullPointerException ? e.getClass() : e);
        }
    }

    interface Change {
        void make() throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        Accessors holder = new Accessors(3);
        for (Field field : Accessors.class.getDeclaredFields()) {
            List<Callable<Object>> reads = List.of(() -> field.getBoolean(holder), () -> field.getChar(holder),
                    () -> field.getShort(holder), () -> field.getInt(holder), () -> field.getDouble(holder),
                    () -> field.get("stranger"), () -> field.get(null));
            reads.forEach(Accessors::show);
            List<Change> changes = new ArrayList<>(List.of(() -> field.setByte(holder, (byte) -9),
                    () -> field.setChar(holder, 'z'), () -> field.setLong(holder, 1L << 40),
                    () -> field.setBoolean(holder, true), () -> field.set("stranger", 1)));
            for (Object value : Arrays.asList(true, 'c', (short) 11, 12, 1.5f, "text", null)) {
                changes.add(() -> field.set(holder, value));
            }
            changes.forEach(change -> show(() -> {
                change.make();
                return field.get(holder);
            }));
        }
        Method describe = Accessors.class.getDeclaredMethod("describe", long.class, String.class);
        Constructor<?> constructor = Accessors.class.getDeclaredConstructor(int.class);
        for (Object[] given : new Object[][] {{'a', " b"}, {1, null}, {null, ""}, {1.0, ""}, {0}, {5}, {"x"}}) {
            show(() -> describe.invoke(null, given));
            show(() -> ((Accessors) constructor.newInstance(given)).number);
        }
        show(() -> Object.class.getMethod("getClass").invoke(holder));
        show(() -> String.class.getMethod("length").invoke(holder));
        show(() -> Class.class.getMethod("forName", String.class).invoke(null, "Accessors"));
    }
}
