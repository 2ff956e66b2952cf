package java.lang;

import jdk.internal.jvmc.Embedded;

/** A closed executable has no loggers. */
class Shutdown_Since21 {
    private static native void logRuntimeExit$original(int status);

    private static void logRuntimeExit(int status) {
        if (!Embedded.isClosed()) {
            logRuntimeExit$original(status);
        }
    }
}
