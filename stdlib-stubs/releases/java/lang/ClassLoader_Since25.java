package java.lang;

import jdk.internal.loader.NativeLibraries;

class ClassLoader_Since25 {
    private static native NativeLibraries nativeLibrariesFor(ClassLoader loader);

    /** What the runtime calls to bind a native method. It leaves out this release's warning about native access. */
    static long findNative(ClassLoader loader, String symbol) {
        return nativeLibrariesFor(loader).find(symbol);
    }
}
