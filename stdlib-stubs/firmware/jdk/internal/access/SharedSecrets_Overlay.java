package jdk.internal.access;

import jdk.internal.misc.Unsafe;

/** Nothing boots, so java.lang hands over its secrets when it is asked. */
class SharedSecrets_Overlay {
    private static JavaLangAccess javaLangAccess;
    private static JavaUtilCollectionAccess javaUtilCollectionAccess;

    static {}

    public static JavaLangAccess getJavaLangAccess() {
        if (javaLangAccess == null) {
            System_Overlay.setJavaLangAccess();
        }
        return javaLangAccess;
    }

    /** The library would look a class up by name. */
    public static JavaUtilCollectionAccess getJavaUtilCollectionAccess() {
        java.util.Objects_Overlay.shareCollectionSecrets();
        return javaUtilCollectionAccess;
    }

    private static void ensureClassInitialized(Class<?> type) {
        Unsafe.getUnsafe().ensureClassInitialized(type);
    }
}
