package java.lang;

import java.lang.StackWalker.StackFrame;
import java.lang.invoke.MethodType;
import java.util.Spliterator;
import java.util.function.Consumer;

/** The frames that a StackWalker shows. The VM packs them into a long[], which only the native methods read. */
final class StackSnapshot implements Spliterator<StackFrame>, AutoCloseable {
    private final long[] frames;
    private final boolean showsClasses;
    private int next;
    private boolean closed;

    StackSnapshot(long[] frames, boolean showsClasses) {
        this.frames = frames;
        this.showsClasses = showsClasses;
    }

    /** Takes at most {@code limit} frames, starting at the one that called the StackWalker. */
    static native long[] capture(boolean showHidden, boolean showReflection, int limit);

    static native int count(long[] frames);

    static native Class<?> declaringClass(long[] frames, int index);

    private static native String descriptor(long[] frames, int index);

    private static native int bytecodeIndex(long[] frames, int index);

    private static native StackTraceElement element(long[] frames, int index);

    @Override
    public boolean tryAdvance(Consumer<? super StackFrame> action) {
        if (closed) {
            throw new IllegalStateException("This stack stream is not valid for walking.");
        }
        if (next == count(frames)) {
            return false;
        }
        action.accept(new Frame(next++));
        return true;
    }

    @Override
    public Spliterator<StackFrame> trySplit() {
        return null;
    }

    @Override
    public long estimateSize() {
        return count(frames) - next;
    }

    @Override
    public int characteristics() {
        return ORDERED | IMMUTABLE;
    }

    @Override
    public void close() {
        closed = true;
    }

    private final class Frame implements StackFrame {
        private final int index;
        private volatile StackTraceElement element;

        Frame(int index) {
            this.index = index;
        }

        @Override
        public String getClassName() {
            return declaringClass(frames, index).getName();
        }

        @Override
        public String getMethodName() {
            return toStackTraceElement().getMethodName();
        }

        @Override
        public Class<?> getDeclaringClass() {
            if (!showsClasses) {
                throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
            }
            return declaringClass(frames, index);
        }

        @Override
        public MethodType getMethodType() {
            return MethodType.fromMethodDescriptorString(getDescriptor(), getDeclaringClass().getClassLoader0());
        }

        @Override
        public String getDescriptor() {
            return descriptor(frames, index);
        }

        @Override
        public int getByteCodeIndex() {
            return bytecodeIndex(frames, index);
        }

        @Override
        public String getFileName() {
            return toStackTraceElement().getFileName();
        }

        @Override
        public int getLineNumber() {
            return toStackTraceElement().getLineNumber();
        }

        @Override
        public boolean isNativeMethod() {
            return getByteCodeIndex() < 0;
        }

        @Override
        public StackTraceElement toStackTraceElement() {
            if (element == null) {
                element = element(frames, index);
            }
            return element;
        }

        @Override
        public String toString() {
            return toStackTraceElement().toString();
        }
    }
}
