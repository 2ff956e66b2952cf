package jdk.internal.access;

import java.lang.ref.Reference;
import jdk.internal.misc.Unsafe;

class SharedSecrets_Since21 {
    private static JavaLangRefAccess javaLangRefAccess;

    // Boot asks for this, and HotSpot has initialised the class by then.
    public static JavaLangRefAccess getJavaLangRefAccess() {
        Unsafe.getUnsafe().ensureClassInitialized(Reference.class);
        return javaLangRefAccess;
    }
}
