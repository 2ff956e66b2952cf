package jdk.internal.loader;

import java.io.File;
import java.net.URL;
import java.util.HashSet;
import java.util.Set;
import jdk.internal.jvmc.EmbeddedClassPath;

/** Defines the class path's packages on demand, since its classes reach the application loader ready-made. */
public final class EmbeddedPackages {
    private static final Set<String> STARTED = new HashSet<>();

    private EmbeddedPackages() {}

    /** Defines the package of a class as its entry's manifest describes it, unless it was defined at run time. */
    public static void defineFor(Class<?> type) {
        URL location = EmbeddedClassPath.locationOf(type);
        if (location != null && !type.getPackageName().isEmpty()) {
            define(type.getPackageName(), location);
        }
    }

    /** Defines a package from the first entry that has classes in it, if one does. */
    public static void defineNamed(String name) {
        for (URL location : EmbeddedClassPath.RESOURCES.getURLs()) {
            File folder = new File(location.getPath(), name.replace('.', '/'));
            String[] classes = folder.list((parent, file) -> file.endsWith(".class"));
            if (classes != null && classes.length > 0) {
                define(name, location);
                return;
            }
        }
    }

    private static void define(String name, URL location) {
        BuiltinClassLoader loader = (BuiltinClassLoader) ClassLoaders.appClassLoader();
        // The loader looks the package up before it defines it, which must not start another definition.
        synchronized (STARTED) {
            if (STARTED.add(name)) {
                loader.defineOrCheckPackage(name, EmbeddedClassPath.manifestAt(location), location);
            }
        }
    }
}
