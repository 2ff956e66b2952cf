import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Classes that no compiler would make. */
public class Main extends ClassLoader {
    public static void main(String[] args) throws Exception {
        for (String name : new String[] {"OwnParent", "WrongConstant"}) {
            byte[] bytes = Files.readAllBytes(Path.of("late", name + ".class"));
            try {
                new Main().defineClass(name, bytes, 0, bytes.length).getMethod("run").invoke(null);
            } catch (LinkageError e) {
                System.out.println(e);
            } catch (InvocationTargetException e) {
                System.out.println(e.getCause());
            }
        }
    }
}
