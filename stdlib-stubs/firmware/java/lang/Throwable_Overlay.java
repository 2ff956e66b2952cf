package java.lang;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import jdk.internal.jvmc.Natives;
import jdk.internal.jvmc.Traces;

/**
 * Does without the static sentinels, which would bring collections into every image and an initialisation check to
 * every throw.
 */
class Throwable_Overlay {
    private Object backtrace;
    private String detailMessage;
    private Throwable cause;
    private StackTraceElement[] stackTrace;

    private Throwable[] suppressed;
    private boolean refusesSuppressed;
    private boolean refusesTrace;

    static {}

    private static StackTraceElement[] UNASSIGNED_STACK() {
        return null;
    }

    private static List<Throwable> SUPPRESSED_SENTINEL() {
        return null;
    }

    private Throwable_Overlay(String message, Throwable cause, boolean takesSuppressed, boolean takesTrace) {
        refusesSuppressed = !takesSuppressed;
        refusesTrace = !takesTrace;
        if (takesTrace) {
            fillInStackTrace();
        }
        detailMessage = message;
        this.cause = cause;
    }

    public Throwable fillInStackTrace() {
        if (!refusesTrace) {
            stackTrace = null;
            backtrace = Natives.keepsTraces() ? Natives.captureTrace() : null;
        }
        return (Throwable) (Object) this;
    }

    private StackTraceElement[] getOurStackTrace() {
        if (stackTrace != null) {
            return stackTrace;
        }
        return Natives.keepsTraces() && backtrace != null
                ? Traces.describe((Throwable) (Object) this, (int[]) backtrace)
                : new StackTraceElement[0];
    }

    public void setStackTrace(StackTraceElement[] elements) {
        StackTraceElement[] copy = elements.clone();
        for (int i = 0; i < copy.length; i++) {
            Objects.requireNonNull(copy[i], "stackTrace[" + i + "]");
        }
        if (!refusesTrace) {
            stackTrace = copy;
        }
    }

    public final void addSuppressed(Throwable other) {
        if (other == (Object) this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        // The runtime makes some errors without a constructor, and may throw one of those many times.
        if (!refusesSuppressed && !((Object) this instanceof VirtualMachineError && cause == null)) {
            Throwable[] earlier = getSuppressed();
            suppressed = Arrays.copyOf(earlier, earlier.length + 1);
            suppressed[earlier.length] = other;
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed != null ? suppressed.clone() : new Throwable[0];
    }
}
