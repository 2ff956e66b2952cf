package jdk.internal.loader;

import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jvmc.EmbeddedClassPath;

/** The built-in loaders take their classes and resources from the archive. */
class BuiltinClassLoader_Overlay {
    native boolean hasClassPath();

    protected Class<?> loadClassOrNull(String name, boolean resolve) {
        boolean isBinaryName = name.indexOf('/') < 0 && !name.startsWith("[");
        return isBinaryName ? Embedded.loadClass((ClassLoader) (Object) this, name) : null;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = loadClassOrNull(name, false);
        if (type == null || type.getClassLoader() != (Object) this) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    protected Class<?> findClass(String moduleName, String name) {
        Class<?> type = loadClassOrNull(name, false);
        if (type == null || type.getClassLoader() != (Object) this) {
            return null;
        }
        String actual = type.getModule().getName();
        return (moduleName == null ? actual == null : moduleName.equals(actual)) ? type : null;
    }

    private URL findResourceOnClassPath(String name) {
        return hasClassPath() ? EmbeddedClassPath.findResource(name) : null;
    }

    private Enumeration<URL> findResourcesOnClassPath(String name) {
        return hasClassPath() ? EmbeddedClassPath.findResources(name) : Collections.emptyEnumeration();
    }
}
