package jdk.internal.jvmc;

/** The services of runtime/firmware/. They check nothing, not even for null. */
public final class Natives {
    private Natives() {}

    public static native void write(int stream, byte[] bytes, int start, int count);

    public static native long nanoseconds();

    public static native long epochMilliseconds();

    public static native void halt(int status);

    /** Names and values by turns, and then null. */
    public static native String propertyAt(int index);

    public static native void collect();

    public static native int heapSize();

    public static native int heapUsed();

    /** Returns the first of a list that is linked through Reference.discovered. */
    public static native Object takeClearedReferences();

    public static native int arrayLength(Object array);

    public static native Object newArray(Class<?> component, int length);

    public static native String findLiteral(String text);

    public static native void initialize(Class<?> type);

    public static native String name(Class<?> type);

    public static native String simpleName(Class<?> type);

    public static native String canonicalName(Class<?> type);

    public static native Object[] enumValues(Class<?> type);

    public static native boolean asserts(Class<?> type);

    public static native int modifiers(Class<?> type);

    public static native boolean isPrimitive(Class<?> type);

    public static native boolean isHidden(Class<?> type);

    /** Whether the class C declares that it implements Comparable of C. */
    public static native boolean comparesWithItself(Class<?> type);

    public static native Class<?> superclass(Class<?> type);

    public static native Class<?> componentType(Class<?> type);

    public static native boolean isSubtype(Class<?> type, Class<?> target);

    /** A constant, so that the compiler drops the code that it rules out. */
    public static native boolean keepsTraces();

    public static native int[] captureTrace();

    /** The position that this one is inlined at, or 0. */
    static native int callerAt(int position);

    /** Null for a method that traces leave out. */
    static native Class<?> classAt(int position);

    static native String methodAt(int position);

    static native String fileAt(int position);

    static native String moduleAt(int position);

    static native int lineAt(int position);
}
