package java.lang;

import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import jdk.internal.jvmc.Embedded;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.loader.EmbeddedPackages;

/** Ties a program's own loader to the runtime's record of it, and gives the application loader its packages. */
abstract class ClassLoader_Overlay {
    /** The address of its Loader (runtime/classes/loader.h), or 0 until it needs one. */
    private long metadata;

    private ConcurrentHashMap<String, NamedPackage> packages;

    native Package definePackage(String name, Module module);

    private boolean awaitsEmbeddedPackage(String name) {
        return (Object) this == ClassLoaders.appClassLoader() && !packages.containsKey(name);
    }

    Package definePackage(Class<?> type) {
        if (type.isPrimitive() || type.isArray()) {
            return null;
        }
        if (awaitsEmbeddedPackage(type.getPackageName())) {
            EmbeddedPackages.defineFor(type);
        }
        return definePackage(type.getPackageName(), type.getModule());
    }

    private native Stream<Package> packages$original();

    Stream<Package> packages() {
        if ((Object) this == ClassLoaders.appClassLoader()) {
            for (String name : Embedded.loadedApplicationClasses()) {
                getDefinedPackage(name.substring(0, Math.max(name.lastIndexOf('/'), 0)).replace('/', '.'));
            }
        }
        return packages$original();
    }

    public final Package getDefinedPackage(String name) {
        if (awaitsEmbeddedPackage(Objects.requireNonNull(name, "name cannot be null"))) {
            EmbeddedPackages.defineNamed(name);
        }
        NamedPackage known = packages.get(name);
        return known != null ? definePackage(name, known.module()) : null;
    }
}
