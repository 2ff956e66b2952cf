import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** The source uses a module that this class does not name. */
public class Tools {
    private static void run(String tool, String... arguments) {
        System.out.println(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.out, arguments));
    }

    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("Row.java"), "class Row { java.sql.Date date; }");
        run("javac", "--release", "11", "Row.java");
        run("javac", "Row.java");
        run("javap", "java.lang.Runnable");
        run("jdeps", "-s", "Row.class");
    }
}
