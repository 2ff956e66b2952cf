package java.lang;

public class Class_Since21 {
    /** These releases read the field `classLoader` directly, so the image's mirrors cannot wait to be asked. */
    public static native void recordLoaders();
}
