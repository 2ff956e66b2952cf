package jdk.internal.loader;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jvmc.EmbeddedModuleReader;
import jdk.internal.jvmc.LazyModules;
import jdk.internal.module.ServicesCatalog;

class BootLoader_Overlay {
    public static ServicesCatalog getServicesCatalog() {
        LazyModules.bootLayer();
        return ServicesCatalog.getServicesCatalog(ClassLoaders.bootLoader());
    }

    // The natives of the JDK's libraries are built in.
    public static void loadLibrary(String name) {}

    public static URL findResource(String module, String name) throws IOException {
        return loaderToSearch(name).findResource(module, name);
    }

    public static InputStream findResourceAsStream(String module, String name) throws IOException {
        if (LazyModules.isBase(module)) {
            return EmbeddedModuleReader.open(module, name);
        }
        return loaderToSearch(name).findResourceAsStream(module, name);
    }

    public static URL findResource(String name) {
        return loaderToSearch(name).findResource(name);
    }

    public static Enumeration<URL> findResources(String name) throws IOException {
        return loaderToSearch(name).findResources(name);
    }

    // Every search by a built-in loader starts here. The loaders need know their modules only if one has the resource.
    private static BuiltinClassLoader loaderToSearch(String name) {
        if (Embedded.hasResource(null, name)) {
            LazyModules.bootLayer();
        }
        return ClassLoaders.bootLoader();
    }

    private static void setBootLoaderUnnamedModule0(Module module) {}
}
