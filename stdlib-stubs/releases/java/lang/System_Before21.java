package java.lang;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import jdk.internal.jvmc.Embedded;
import jdk.internal.jvmc.LazyModules;

/** Lets a program install a security manager, as this release does by default. */
@SuppressWarnings("removal")
class System_Before21 {
    private static volatile SecurityManager security;
    private static volatile PrintStream initialErrStream;

    // Only setSecurityManager calls this, so it also does what start-up left for later.
    private static boolean allowSecurityManager() {
        LazyModules.bootLayer();
        if (initialErrStream == null) {
            initialErrStream = new PrintStream(new FileOutputStream(FileDescriptor.err), true);
        }
        return security != null || !"disallow".equals(System.getProperty("java.security.manager"));
    }

    public static SecurityManager getSecurityManager() {
        return Embedded.isClosed() ? null : security;
    }
}
