package jdk.internal.jvmc;

/** The classes and the JDK modules in the executable's archive. */
public final class Embedded {
    private Embedded() {}

    /** Whether the executable holds only what the program can run. The compiler takes this for true, and checks. */
    public static native boolean isClosed();

    /** Ends the program, because a closed executable lacks something after all. */
    public static native void lacks(String kind, String name);

    /** Loads a class, by its binary name, for a built-in loader. Returns null if neither it nor a parent has one. */
    public static native Class<?> loadClass(ClassLoader loader, String name);

    /** Whether the class is declared as {@code C implements Comparable<C>}. */
    public static native boolean comparesWithItself(Class<?> type);

    /** The module of the JDK or of the module path that holds a class that is no array, or null. */
    static native String moduleName(Class<?> type);

    public static native boolean isOfModulePath(Class<?> type);

    /** The version of the module of the module path that holds the class, or null. */
    public static native String pathModuleVersion(Class<?> type);

    /** The module of the module path that has the package of a file, such as "a/b/", or null. */
    public static native String pathModuleOf(String file);

    public static native int pathModuleCount();

    /** The boot layer's modules, between commas; null if they are those of a plain class path. */
    public static native String rootModules();

    /** Whether the build hid every other module. */
    public static native boolean limitsModules();

    /** Whether the package, written with dots, belongs to the JDK module. */
    static native boolean hasPackage(String module, String name);

    /** Whether the JDK module has the resource; null asks whether any module may, the module path's included. */
    public static native boolean hasResource(String module, String name);

    /** The bytes of a JDK module's resource, or null. */
    public static native byte[] readResource(String module, String name);

    /** The names of all of a JDK module's resources. */
    public static native String[] listResources(String module);

    /** The paths of the class path's entries, in the order of search, then of the modules. A folder's ends in a slash. */
    static native String[] classPath();

    /** The index of the entry or the module that holds the class with this binary name, or -1. */
    static native int classPathIndex(String name);

    /** The internal names of the class path's classes that are in the image or have been loaded since. */
    public static native String[] loadedApplicationClasses();

    /** Whether the class-path entry was a jar. */
    static native boolean isJar(int index);
}
