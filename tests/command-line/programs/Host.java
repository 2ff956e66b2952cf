import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Runs a class that the compiler never saw. */
public class Host {
    public static void main(String[] args) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {Path.of("late").toUri().toURL()});
        ((Runnable) loader.loadClass("Guest").getConstructor().newInstance()).run();
    }
}
