package jdk.internal.loader;

class NativeLibraries_Since21 {
    private static NativeLibrary builtIn(Class<?> caller, String name) {
        return (NativeLibrary) (Object) new NativeLibraries$NativeLibraryImpl_Since21(caller, name, true);
    }
}
