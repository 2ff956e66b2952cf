import java.io.File;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.jar.JarInputStream;

/** Answers pairs of a question and a name about its own class path. */
public class Inspect {
    static final ClassLoader LOADER = Inspect.class.getClassLoader();

    static String read(URL url) throws Exception {
        try (InputStream in = url.openStream()) {
            return new String(in.readAllBytes(), "UTF-8");
        }
    }

    static File locationOf(Class<?> type) throws Exception {
        return new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    static void showAll(String name) throws Exception {
        for (URL url : Collections.list(LOADER.getResources(name))) {
            if (url.getProtocol().equals("jar")) {
                System.out.println(url.getPath().split("!")[1] + " " + read(url) + " " + read(new URL(url.toString())));
            }
        }
    }

    static void showClass(Class<?> type) throws Exception {
        Object[] signers = type.getSigners();
        System.out.println(type.getPackage().getImplementationVersion() + " " + locationOf(type).isFile() + " "
                + (signers == null ? null : ((X509Certificate) signers[0]).getSubjectX500Principal()) + " "
                + (type.getProtectionDomain().getCodeSource().getCodeSigners() != null));
    }

    static void showEntries(URL url) throws Exception {
        JarFile jar = ((JarURLConnection) url.openConnection()).getJarFile();
        System.out.println(new File(jar.getName()).getName());
        jar.stream().forEach(entry -> System.out.println(entry + " " + entry.getSize() + " " + entry.getTime()));
        try (var files = FileSystems.newFileSystem(url.toURI(), Map.of())) {
            System.out.println(Files.list(Path.of(url.toURI()).getParent()).sorted().toList() + " " + files.isOpen());
        }
    }

    static void runNested(String name) throws Exception {
        Path copy = Files.createTempFile(Path.of("."), "nested", ".jar");
        try (JarFile own = new JarFile(locationOf(Inspect.class))) {
            Files.write(copy, own.getInputStream(own.getEntry(name)).readAllBytes());
        }
        ClassLoader loader = new URLClassLoader(new URL[] {copy.toUri().toURL()}, null);
        ((Runnable) loader.loadClass("other.Second").getConstructor().newInstance()).run();
        System.out.println(new JarInputStream(LOADER.getResourceAsStream(name)).getNextEntry() + " "
                + LOADER.getResource("inner.txt"));
    }

    static long timeOf(String name) throws Exception {
        return LOADER.getResource(name).openConnection().getLastModified();
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < args.length; i += 2) {
            String name = args[i + 1];
            System.out.println("== " + args[i]);
            switch (args[i]) {
                case "all" -> showAll(name);
                case "services" -> ServiceLoader.load(Runnable.class).forEach(Runnable::run);
                case "packages" -> System.out.println(Arrays.stream(LOADER.getDefinedPackages())
                        .map(known -> known.getName() + " " + known.getImplementationVersion()).sorted().toList());
                case "class" -> showClass(Class.forName(name));
                case "entries" -> showEntries(LOADER.getResource(name));
                case "sibling" -> System.out.println(read(new URL(LOADER.getResource(name), "b.txt")));
                case "nested" -> runNested(name);
                case "newer" -> System.out.println(timeOf(name + ".class") > timeOf(name + ".txt"));
                case "own" -> System.out.println(Files.readString(Path.of(System.getProperty("java.class.path")),
                        java.nio.charset.StandardCharsets.ISO_8859_1).lines().findFirst());
                default -> throw new IllegalArgumentException(args[i]);
            }
        }
    }
}
