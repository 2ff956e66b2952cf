package jdk.internal.loader;

import java.io.File;

class NativeLibraries_Overlay {
    public NativeLibrary loadLibrary(Class<?> caller, String name) {
        if (caller == null || !caller.getModule().isNamed() || caller.getModule().getLayer() != ModuleLayer.boot()) {
            throw unsupported(name);
        }
        return new BuiltInLibrary(name);
    }

    public NativeLibrary loadLibrary(Class<?> caller, File file) {
        throw unsupported(file.getPath());
    }

    private static UnsatisfiedLinkError unsupported(String name) {
        return new UnsatisfiedLinkError("jvmc cannot load the JNI library " + name);
    }
}
