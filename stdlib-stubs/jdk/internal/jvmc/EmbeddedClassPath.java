package jdk.internal.jvmc;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Arrays;
import java.util.jar.Manifest;
import jdk.internal.loader.URLClassPath;

/** The class path as the application loader shows it: a list of read-only folders (see embedded_files.h). */
public final class EmbeddedClassPath {
    private static final URL[] LOCATIONS = locations();

    /** Finds the class path's resources. */
    public static final URLClassPath RESOURCES = new URLClassPath(LOCATIONS, null);

    private EmbeddedClassPath() {}

    private static URL[] locations() {
        String[] folders = Embedded.classPath();
        URL[] urls = new URL[folders.length];
        for (int i = 0; i < folders.length; i++) {
            try {
                urls[i] = new URL("file", "", folders[i]);
            } catch (MalformedURLException e) {
                throw new InternalError(e);
            }
        }
        return urls;
    }

    /** The entry that holds a class, or its host if it is hidden; null for a class that was defined at run time. */
    public static URL locationOf(Class<?> type) {
        int index = Embedded.classPathIndex((type.isHidden() ? type.getNestHost() : type).getName());
        return index >= 0 ? LOCATIONS[index] : null;
    }

    /** The manifest of an entry that was a jar, or null. */
    public static Manifest manifestAt(URL location) {
        if (!Embedded.isJar(Arrays.asList(LOCATIONS).indexOf(location))) {
            return null;
        }
        try (InputStream in = new FileInputStream(location.getPath().concat("META-INF/MANIFEST.MF"))) {
            return new Manifest(in);
        } catch (FileNotFoundException e) {
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
