package jdk.internal.jvmc;

import java.net.MalformedURLException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import jdk.internal.loader.URLClassPath;
import sun.net.www.ParseUtil;

/** The class path as the application loader shows it: a list of read-only folders and jars (see embedded_files.h). */
public final class EmbeddedClassPath {
    private static final EmbeddedEntry[] ENTRIES = entries(); // the module path's follow the class path's
    private static final int LENGTH = ENTRIES.length - Embedded.pathModuleCount();

    private EmbeddedClassPath() {}

    private static URLClassPath search(URL[] locations) {
        return new URLClassPath(locations, null);
    }

    private static EmbeddedEntry[] entries() {
        String[] paths = Embedded.classPath();
        EmbeddedEntry[] entries = new EmbeddedEntry[paths.length];
        for (int i = 0; i < paths.length; i++) {
            try {
                URL location = new URL("file", "", ParseUtil.encodePath(paths[i], false));
                URLClassPath folder = paths[i].endsWith("/") ? search(new URL[] {location}) : null;
                entries[i] = new EmbeddedEntry(i, paths[i], location, folder);
            } catch (MalformedURLException e) {
                throw new InternalError(e);
            }
        }
        return entries;
    }

    public static URL findResource(String name) {
        for (int i = 0; i < LENGTH; i++) {
            URL url = ENTRIES[i].findResource(name);
            if (url != null) {
                return url;
            }
        }
        return null;
    }

    public static Enumeration<URL> findResources(String name) {
        List<URL> urls = new ArrayList<>();
        for (int i = 0; i < LENGTH; i++) {
            URL url = ENTRIES[i].findResource(name);
            if (url != null) {
                urls.add(url);
            }
        }
        return Collections.enumeration(urls);
    }

    /** The entry that holds a class, or its host if it is hidden; null for a class that was defined at run time. */
    public static EmbeddedEntry entryOf(Class<?> type) {
        int index = Embedded.classPathIndex((type.isHidden() ? type.getNestHost() : type).getName());
        return index >= 0 ? ENTRIES[index] : null;
    }

    static EmbeddedEntry entryOfModule(int index) {
        return ENTRIES[LENGTH + index];
    }

    /** The first entry that has classes in the package, or null. */
    public static EmbeddedEntry entryOfPackage(String name) {
        String folder = name.isEmpty() ? name : name.replace('.', '/').concat("/");
        for (int i = 0; i < LENGTH; i++) {
            if (ENTRIES[i].hasFileIn(folder, ".class")) {
                return ENTRIES[i];
            }
        }
        return null;
    }

    private static CodeSource codeSourceOfModule(String name) {
        try {
            return new CodeSource(new URL("jrt:/".concat(name)), (CodeSigner[]) null);
        } catch (MalformedURLException e) {
            throw new InternalError(e);
        }
    }

    /** Of a class of the platform or the application loader. Null for one that was defined at run time. */
    public static CodeSource codeSourceOf(Class<?> type) {
        String module = Embedded.isOfModulePath(type) ? null : Embedded.moduleName(type);
        if (module != null) {
            return codeSourceOfModule(module);
        }
        EmbeddedEntry entry = entryOf(type);
        if (entry == null) {
            return null;
        }
        String file = type.getName().replace('.', '/').concat(".class");
        return new CodeSource(entry.location(), Embedded.isOfModulePath(type) ? null : entry.signersOf(file));
    }
}
