package java.lang;

import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Walks a snapshot of the stack, which needs neither java.lang.invoke nor a VM frame under the caller's function. */
final class StackWalker_Overlay {
    boolean retainClassRef;

    native boolean hasOption(Option option);

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> function) {
        Objects.requireNonNull(function);
        try (StackSnapshot snapshot = snapshot()) {
            return function.apply(StreamSupport.stream(snapshot, false));
        }
    }

    public void forEach(Consumer<? super StackFrame> action) {
        Objects.requireNonNull(action);
        snapshot().forEachRemaining(action);
    }

    public Class<?> getCallerClass() {
        if (!retainClassRef) {
            throw new UnsupportedOperationException("This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        long[] frames = StackSnapshot.capture(false, false, 2);
        if (StackSnapshot.count(frames) < 2) {
            throw new IllegalCallerException("no caller frame");
        }
        return StackSnapshot.declaringClass(frames, 1);
    }

    private StackSnapshot snapshot() {
        boolean showHidden = hasOption(Option.SHOW_HIDDEN_FRAMES);
        boolean showReflection = showHidden || hasOption(Option.SHOW_REFLECT_FRAMES);
        return new StackSnapshot(StackSnapshot.capture(showHidden, showReflection, Integer.MAX_VALUE), retainClassRef);
    }
}
