package jdk.internal.loader;

import java.util.HashSet;
import java.util.Set;
import jdk.internal.access.SharedSecrets;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jvmc.EmbeddedClassPath;
import jdk.internal.jvmc.EmbeddedEntry;

/** Defines the class path's packages on demand, since its classes reach the application loader ready-made. */
public final class EmbeddedPackages {
    private static final Set<String> STARTED = new HashSet<>();

    private EmbeddedPackages() {}

    /** Defines the package of a class as its entry's manifest describes it, unless it was defined at run time. */
    public static void defineFor(Class<?> type) {
        if (!type.getPackageName().isEmpty() && !Embedded.isOfModulePath(type)) {
            define(type.getPackageName(), EmbeddedClassPath.entryOf(type));
        }
    }

    /** Defines a package from its module, or from the first entry that has classes in it, if one does. */
    public static void defineNamed(String name) {
        String module = Embedded.pathModuleOf(name.replace('.', '/').concat("/"));
        if (module != null) {
            SharedSecrets.getJavaLangAccess()
                    .definePackage(ClassLoaders.appClassLoader(), name, ModuleLayer.boot().findModule(module).get());
        } else {
            define(name, EmbeddedClassPath.entryOfPackage(name));
        }
    }

    private static void define(String name, EmbeddedEntry entry) {
        BuiltinClassLoader loader = (BuiltinClassLoader) ClassLoaders.appClassLoader();
        // The loader looks the package up before it defines it, which must not start another definition.
        synchronized (STARTED) {
            if (entry != null && STARTED.add(name)) {
                loader.defineOrCheckPackage(name, entry.manifest(), entry.location());
            }
        }
    }
}
