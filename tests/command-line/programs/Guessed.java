import java.lang.reflect.Method;
import java.util.ServiceLoader;

/** No constant names the classes that it makes, or the method that it calls. */
public class Guessed {
    public interface Service {
        int serve();
    }

    public static class Provider implements Service {
        @Override
        public int serve() {
            return 1;
        }
    }

    public static class Task implements Runnable {
        @Override
        public void run() {}
    }

    public static void main(String[] arguments) throws Exception {
        ServiceLoader.load(Service.class).findFirst().orElseThrow().serve();
        ((Runnable) Class.forName(arguments[0]).getConstructor().newInstance()).run();
    }
}

class GuessedMembers {
    public static void command() {}

    public static void main(String[] arguments) throws Exception {
        for (Method method : GuessedMembers.class.getDeclaredMethods()) {
            if (method.getParameterCount() == 0) {
                method.invoke(null);
            }
        }
    }
}

/** The test gives it more subclasses than are worth a guess. */
abstract class GuessedBase {
    int shared() {
        return 1;
    }

    public static void main(String[] arguments) throws Exception {
        ((GuessedBase) Class.forName("Generated" + arguments.length).getDeclaredConstructor().newInstance()).shared();
    }
}
