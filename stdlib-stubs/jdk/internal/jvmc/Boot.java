package jdk.internal.jvmc;

import jdk.internal.loader.ClassLoaders;
import jdk.internal.misc.VM;

/** The steps of start-up that follow System.initPhase1. runtime/process/boot.c calls them in this order. */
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
     * latter undone, if the properties ask for another system class loader.
     */
    static boolean finish() {
        VM.initLevel(2);
        String manager = System.getProperty("java.security.manager");
        if (manager != null && !manager.equals("allow") && !manager.equals("disallow")) {
            throw new UnsupportedOperationException("jvmc cannot start with a security manager; drop -Djava.security.manager");
        }
        if (System.getProperty("java.system.class.loader") != null) {
            return false;
        }
        Thread.currentThread().setContextClassLoader(ClassLoaders.appClassLoader());
        VM.initLevel(4);
        return true;
    }
}
