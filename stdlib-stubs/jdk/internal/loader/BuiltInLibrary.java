package jdk.internal.loader;

/** A native library of the JDK. Its methods are part of the runtime, so there is nothing to load or look up. */
final class BuiltInLibrary implements NativeLibrary {
    private final String name;

    BuiltInLibrary(String name) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long find(String symbol) {
        return 0;
    }
}
