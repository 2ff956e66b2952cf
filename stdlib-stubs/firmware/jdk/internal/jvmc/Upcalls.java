package jdk.internal.jvmc;

import java.io.PrintStream;
import jdk.internal.vm.annotation.Hidden;

/** What runtime/firmware/ calls. All of it is in every image, and the class must need no initialisation. */
final class Upcalls {
    private static final int MOST_CAUSES = 8;

    private Upcalls() {}

    static void reportUncaught(Throwable thrown) {
        PrintStream errors = System.err;
        errors.print("Exception in thread \"main\" ");
        if (Natives.keepsTraces()) {
            thrown.printStackTrace();
            return;
        }
        errors.println(thrown.toString());
        for (int i = 0; i < MOST_CAUSES && (thrown = thrown.getCause()) != null; i++) {
            errors.print("Caused by: ");
            errors.println(thrown.toString());
        }
    }

    @Hidden
    static void throwInitializerError(Throwable thrown) {
        throw thrown instanceof Error error ? error : new ExceptionInInitializerError(thrown);
    }
}
