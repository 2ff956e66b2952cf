package jdk.internal.loader;

/** Only declarations. */
class NativeLibraries$NativeLibraryImpl_Since21 {
    NativeLibraries$NativeLibraryImpl_Since21(Class<?> caller, String name, boolean isBuiltIn) {}
}
