// Less travelled parts of the library that depend on native methods or on the JDK's data.
//| options = ["-Djava.util.prefs.userRoot=.", "-Djava.awt.headless=true"]
//| modes = ["all-interpreted"]
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.beans.Introspector;
import java.io.*;
import java.net.*;
import java.nio.file.FileSystem;
import java.nio.file.*;
import java.nio.file.attribute.FileTime;
import java.security.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.prefs.Preferences;
import javax.imageio.ImageIO;
import javax.net.ssl.*;
import javax.security.auth.Subject;
import javax.security.auth.x500.X500Principal;

@SuppressWarnings("removal")
public class Corners {
    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    static List<String> names(Path folder) throws IOException {
        try (var entries = Files.list(folder)) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }

    static void runtimeImage() throws IOException {
        FileSystem image = FileSystems.getFileSystem(URI.create("jrt:/"));
        show("root", () -> names(image.getPath("/")));
        show("folder", () -> names(image.getPath("/modules/java.base/java/lang/ref")));
        show("package", () -> names(image.getPath("/packages/java.util.prefs")));
        show("link", () -> Files.readSymbolicLink(image.getPath("/packages/java.io/java.base")));
        show("through a link", () -> Files.exists(image.getPath("/packages/java.io/java.base/java/io/File.class")));
        Path type = Path.of(URI.create("jrt:/java.base/java/lang/Runnable.class"));
        show("file", () -> Files.size(type) == Files.readAllBytes(type).length);
        show("absent", () -> Files.size(image.getPath("/modules/java.base/none")));
        try (FileSystem own = FileSystems.newFileSystem(URI.create("jrt:/"),
                Map.of("java.home", System.getProperty("java.home")))) {
            show("by home", () -> Files.isDirectory(own.getPath("/modules/java.base/java")));
        }
    }

    static Object currentSubject() {
        Subject subject = Subject.getSubject(AccessController.getContext());
        return subject != null ? List.copyOf(subject.getPrincipals()) : null;
    }

    static void subjects() {
        Subject subject = new Subject(true, Set.of(new X500Principal("CN=a")), Set.of(), Set.of());
        Subject.doAs(subject, (PrivilegedAction<Void>) () -> {
            show("subject", Corners::currentSubject);
            show("privileged", () -> AccessController.doPrivileged((PrivilegedAction<?>) Corners::currentSubject));
            FutureTask<Object> task = new FutureTask<>(Corners::currentSubject);
            new Thread(task).start();
            show("inherited", task::get);
            return null;
        });
        show("afterwards", Corners::currentSubject);
    }

    static int trustedCount() throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
        factory.init((KeyStore) null);
        return ((X509TrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers().length;
    }

    static void trust() throws Exception {
        show("trusts some", () -> trustedCount() > 0);
        KeyStore empty = KeyStore.getInstance("JKS");
        empty.load(null, null);
        try (OutputStream output = new FileOutputStream("empty.jks")) {
            empty.store(output, "secret".toCharArray());
        }
        System.setProperty("javax.net.ssl.trustStore", "empty.jks");
        show("with an empty store", Corners::trustedCount);
    }

    static class Callers extends SecurityManager {
        Object outermost() {
            Class<?>[] classes = getClassContext();
            return classes[0] + " " + classes[classes.length - 1];
        }
    }

    static Object picture() throws IOException {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(1, 1, Color.ORANGE.darker().getRGB());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return Integer.toHexString(ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(1, 1));
    }

    public static void main(String[] arguments) throws Exception {
        runtimeImage();
        subjects();
        trust();
        show("callers", () -> new Callers().outermost());
        show("preferences", () -> {
            Preferences node = Preferences.userRoot().node("a/b");
            node.putInt("answer", 42);
            node.flush();
            node.sync();
            return Files.readString(Path.of(".java/.userPrefs/a/b/prefs.xml")).contains("\"42\"");
        });
        show("account", () -> {
            var system = new com.sun.security.auth.module.UnixSystem();
            return system.getUsername() + " " + system.getUid() + " " + system.getGid();
        });
        show("beans", () -> Introspector.getBeanInfo(Rectangle.class).getPropertyDescriptors().length);
        show("geometry", () -> new Rectangle(4, 4).intersection(new Rectangle(2, 2, 9, 9)));
        show("picture", Corners::picture);
        show("creation time follows the last change", () -> {
            Path file = Files.setLastModifiedTime(Files.createFile(Path.of("dated")), FileTime.fromMillis(5000));
            return Files.getAttribute(file, "creationTime").equals(FileTime.fromMillis(5000));
        });
        show("inherited channel", System::inheritedChannel);
    }
}
