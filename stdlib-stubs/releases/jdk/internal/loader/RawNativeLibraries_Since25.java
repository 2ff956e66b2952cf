package jdk.internal.loader;

import java.lang.invoke.MethodHandles;

/** Only declarations. */
public class RawNativeLibraries_Since25 {
    public static native RawNativeLibraries_Since25 newInstance(MethodHandles.Lookup caller);

    public native NativeLibrary load(String name);
}
