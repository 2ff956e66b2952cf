import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Prints the native methods of the named modules that the runtime lacks. */
public class ListMissing {
    /** The names of the class's such methods, one on each line. */
    private static native String missingFrom(Class<?> type);

    public static void main(String[] modules) throws IOException {
        for (String name : modules) {
            Module module = ModuleLayer.boot().findModule(name).orElseThrow();
            Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", name);
            try (Stream<Path> files = Files.walk(root)) {
                files.map(file -> root.relativize(file).toString())
                        .filter(file -> file.endsWith(".class") && !file.equals("module-info.class"))
                        .map(file -> Class.forName(module, file.substring(0, file.lastIndexOf('.')).replace('/', '.')))
                        .forEach(type -> System.out.print(missingFrom(type)));
            }
        }
    }
}
