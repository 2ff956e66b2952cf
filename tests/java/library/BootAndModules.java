// Start-up, and a module system that is built late yet answers as one built first.
//| options = ["-Dgreeting=héllo wörld", "-Dempty"]
//| args = ["plain", "", "é€😀"]
//| env = { TZ = "Asia/Kolkata" }
//| modes = ["optimized"]
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.stream.Stream;

public class BootAndModules {
    static void show(String label, Object value) {
        System.out.println(label + ": " + value);
    }

    static String magic(InputStream in) throws IOException {
        try (var data = new DataInputStream(in)) {
            return Integer.toHexString(data.readInt());
        }
    }

    static void start(String[] args) {
        show("arguments", List.of(args));
        for (String name : List.of("greeting", "empty", "file.encoding", "user.language", "user.name", "os.arch")) {
            show(name, System.getProperty(name));
        }
        ClassLoader system = ClassLoader.getSystemClassLoader();
        show("loaders", system.getName() + " " + system.getParent().getName() + " " + system.getParent().getParent());
        show("ours", BootAndModules.class.getClassLoader() == system);
        show("context", Thread.currentThread().getContextClassLoader() == system);
        show("zone", TimeZone.getDefault().getID());
    }

    static void beforeTheBootLayer(Module base) throws Exception {
        Module own = BootAndModules.class.getModule();
        show("base", base + " " + (int[].class.getModule() == base) + " " + base.getClassLoader());
        show("own", own.isNamed() + " " + (own == ClassLoader.getSystemClassLoader().getUnnamedModule()));
        show("exports java.util", base.isExported("java.util") + " " + base.isExported("java.util", own));
        show("reflection", String.class.getMethod("length").invoke("four"));
        show("class file", magic(Object.class.getResourceAsStream("Object.class")));
        show("platform class", Class.forName("java.sql.Date").getClassLoader().getName());
    }

    static void afterTheBootLayer(Module base) throws Exception {
        show("exports nonsense", base.isExported("java.nonsense") + " " + base.isExported("sun.nio.ch"));
        show("same base", ModuleLayer.boot().findModule("java.base").orElseThrow() == base);
        show("descriptor", base.getDescriptor().name() + " " + base.getPackages().contains("java.io"));
        show("layer", ModuleLayer.boot().modules().size() + " " + (base.getLayer() == ModuleLayer.boot()));
        Module sql = java.sql.Date.class.getModule();
        show("sql", sql + " " + sql.canRead(base) + " " + base.canRead(sql));
        try {
            String.class.getDeclaredField("value").setAccessible(true);
        } catch (InaccessibleObjectException e) {
            show("closed", e.getMessage().replaceAll("@\\w+", ""));
        }
        Object proxy = Proxy.newProxyInstance(
                BootAndModules.class.getClassLoader(), new Class<?>[] {Supplier.class}, (self, method, all) -> "got");
        show("proxy", proxy.getClass().getModule() + " " + ((Supplier<?>) proxy).get());
        show("providers", String.format(Locale.GERMANY, "%,.2f", 1234.5) + " " + Charset.forName("IBM037"));
        show("package", String.class.getPackage() + " " + String.class.getPackage().isSealed());
    }

    static void embeddedFiles() throws Exception {
        URL object = ClassLoader.getSystemResource("java/lang/Object.class");
        show("jrt", object + " " + magic(object.openStream()));
        URL own = BootAndModules.class.getResource("BootAndModules.class");
        show("own class file", magic(own.openStream()) + " " + magic(Files.newInputStream(Path.of(own.toURI()))));
        URL source = BootAndModules.class.getProtectionDomain().getCodeSource().getLocation();
        try (Stream<Path> files = Files.walk(Path.of(source.toURI()))) {
            show("listed", files.anyMatch(file -> file.endsWith("BootAndModules.class")));
        }
        File home = new File(System.getProperty("java.home"));
        show("data", new File(home, "lib/tzdb.dat").length() + " " + new File(home, "lib/absent").exists());
        show("folders", List.of(new File(home, "conf").list()).contains("security"));
        Properties logging = new Properties();
        logging.load(Files.newBufferedReader(home.toPath().resolve("lib/../conf/logging.properties")));
        show("logging", logging.getProperty("handlers"));
    }

    public static void main(String[] args) throws Exception {
        start(args);
        Module base = Object.class.getModule();
        beforeTheBootLayer(base);
        afterTheBootLayer(base);
        embeddedFiles();
    }
}
