package jdk.internal.access;

import java.lang.ref.Reference;
import jdk.internal.misc.Unsafe;

/** Reference starts a thread when it is initialised, so boot leaves that until a program needs it. */
final class SharedSecrets_Overlay {
    private static JavaLangRefAccess javaLangRefAccess;

    public static JavaLangRefAccess getJavaLangRefAccess() {
        Unsafe.getUnsafe().ensureClassInitialized(Reference.class);
        return javaLangRefAccess;
    }
}
