package jdk.internal.jvmc;

import jdk.internal.loader.ClassLoaders;
import jdk.internal.misc.VM;

/** The steps of start-up that follow System.initPhase1. runtime/vm/boot.c calls them in this order. */
final class Boot {
    private Boot() {}

    static ClassLoader platformLoader() {
        return ClassLoaders.platformClassLoader();
    }

    static ClassLoader applicationLoader() {
        return ClassLoaders.appClassLoader();
    }

    /**
     * Stands in for initPhase2, whose work LazyModules does later, and for initPhase3. Returns false, leaving the
     * latter undone, if the properties ask for a security manager or another system class loader.
     */
    static boolean finish() {
        VM.initLevel(2);
        if (System.getProperty("java.security.manager") != null
                || System.getProperty("java.system.class.loader") != null) {
            return false;
        }
        Thread.currentThread().setContextClassLoader(ClassLoaders.appClassLoader());
        VM.initLevel(4);
        return true;
    }
}
