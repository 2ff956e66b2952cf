package jdk.internal.loader;

import jdk.internal.jvmc.Embedded;

/** The JDK's own libraries are part of the runtime. Others are loaded by the natives in runtime/jni/libraries.c. */
class NativeLibraries_Overlay {
    private boolean searchJavaLibraryPath;

    private native NativeLibrary findFromPaths(String[] paths, Class<?> caller, String name);

    // Nothing records this library, so nothing looks into it or unloads it.
    private static NativeLibrary builtIn(Class<?> caller, String name) {
        return new NativeLibraries.NativeLibraryImpl(caller, name, true, true);
    }

    public NativeLibrary loadLibrary(Class<?> caller, String name) {
        if (caller != null && !Embedded.isOfModulePath(caller) && caller.getModule().isNamed()
                && caller.getModule().getLayer() == ModuleLayer.boot()) {
            return builtIn(caller, name);
        }
        return searchJavaLibraryPath ? findFromPaths(NativeLibraries.LibraryPaths.USER_PATHS, caller, name) : null;
    }
}
