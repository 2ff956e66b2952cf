package jdk.internal.loader;

import java.io.File;
import jdk.internal.jvmc.Embedded;
import jdk.internal.util.StaticProperty;

/**
 * The JDK's own libraries are part of the runtime, but for those of java.desktop, which an executable may carry. These
 * and a program's own are loaded by the natives in runtime/jni/libraries.c.
 */
class NativeLibraries_Overlay {
    private boolean searchJavaLibraryPath;

    private native NativeLibrary findFromPaths(String[] paths, Class<?> caller, String name);

    // Nothing records this library, so nothing looks into it or unloads it.
    private static NativeLibrary builtIn(Class<?> caller, String name) {
        return new NativeLibraries.NativeLibraryImpl(caller, name, true, true);
    }

    private native NativeLibrary loadLibrary$original(Class<?> caller, File file);

    // libawt loads its other half from beside itself, where an embedded library has nothing.
    public NativeLibrary loadLibrary(Class<?> caller, File file) {
        boolean isOtherHalf = file.getName().equals("libawt_headless.so") && !file.exists();
        return loadLibrary$original(caller, isOtherHalf ? carried(file.getName()) : file);
    }

    private static File carried(String name) {
        return new File(StaticProperty.javaHome() + "/lib/" + name);
    }

    // The dynamic linker cannot open an embedded library, so what one needs is loaded before it.
    private NativeLibrary loadOfJdk(Class<?> caller, String name) {
        File file = carried(System.mapLibraryName(name));
        if (!caller.getModule().getName().equals("java.desktop") || !file.exists()) {
            return builtIn(caller, name);
        }
        loadLibrary(caller, carried("libjava.so"));
        loadLibrary(caller, carried("libawt.so"));
        if (name.equals("fontmanager") && carried("libfreetype.so").exists()) {
            loadLibrary(caller, carried("libfreetype.so"));
        }
        return loadLibrary(caller, file);
    }

    public NativeLibrary loadLibrary(Class<?> caller, String name) {
        if (caller != null && !Embedded.isOfModulePath(caller) && caller.getModule().isNamed()
                && caller.getModule().getLayer() == ModuleLayer.boot()) {
            return loadOfJdk(caller, name);
        }
        return searchJavaLibraryPath ? findFromPaths(NativeLibraries.LibraryPaths.USER_PATHS, caller, name) : null;
    }
}
