package jdk.internal.foreign;

import java.lang.foreign.SymbolLookup_Since25;
import java.lang.invoke.MethodHandles;
import jdk.internal.loader.NativeLibrary;
import jdk.internal.loader.RawNativeLibraries_Since25;

class SystemLookup_Since25 {
    private static native SymbolLookup_Since25 lookup(NativeLibrary library);

    // A search of the mathematics library goes on into the C library, which it depends on.
    private static SymbolLookup_Since25 sysLookup() {
        NativeLibrary library = RawNativeLibraries_Since25.newInstance(MethodHandles.lookup()).load("libm.so.6");
        if (library == null) {
            System.err.println("jvmc: warning: the default lookup is empty, as it is in a static executable");
            throw new UnsatisfiedLinkError("libm.so.6");
        }
        return lookup(library);
    }
}
