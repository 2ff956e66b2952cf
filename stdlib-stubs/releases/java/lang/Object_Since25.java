package java.lang;

import jdk.internal.vm.annotation.DontInline;

class Object_Since25 {
    /** Takes the place of the native method, under its name, on a virtual thread that can give up its carrier. */
    @DontInline
    static void wait0(long wait, long milliseconds) throws InterruptedException {
        if (!VirtualThread_Since25.awaitNotification(wait, milliseconds) && Thread.currentThread().isInterrupted()) {
            throw new InterruptedException();
        }
    }
}
