package jdk.internal.vm;

import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.Hidden;

/** Runs on runtime/threads/continuation.h. Only virtual threads have continuations, so none is ever nested. */
public class Continuation_Since21 {
    /** The virtual thread. */
    public Thread owner;

    private boolean done;
    private long thread;
    private long[] frames;
    private Object[] references;

    private static native void enter(Continuation_Since21 continuation, boolean isContinue);

    private static native long newThread();

    private native void proceed(long thread, Thread owner, long[] frames, Object[] references);

    /** These two return 0, or the reason why the continuation cannot be suspended. */
    private native int suspend(long[] frames, Object[] references);

    private static native int pinning();

    private static native void leave(Throwable thrown);

    /** The trace of a suspended continuation. */
    private static native StackTraceElement[] trace(long thread, long[] frames);

    private static void enterSpecial(Continuation_Since21 continuation, boolean isContinue, boolean isVirtualThread) {
        if (!isVirtualThread) {
            throw new UnsupportedOperationException("jvmc has continuations only for virtual threads");
        }
        if (!isContinue) {
            continuation.thread = newThread();
        }
        if (continuation.thread == 0) {
            begin(continuation); // never runs, but shows the analysis what `proceed` calls
        }
        continuation.proceed(continuation.thread, continuation.owner, continuation.frames, continuation.references);
    }

    @Hidden
    private static int doYield() {
        Continuation_Since21 current = Thread_Since21.currentCarrierThread().cont;
        return reason(current.suspend(current.frames, current.references));
    }

    private static int isPinned0(ContinuationScope_Since21 scope) {
        return reason(pinning());
    }

    // The library's numbers for the reasons start at 2.
    private static int reason(int pinning) {
        return pinning == 0 ? 0 : pinning + 1;
    }

    private boolean isStarted() {
        return thread != 0;
    }

    private boolean isEmpty() {
        return done || thread == 0;
    }

    private void finish() {
        done = true;
        frames = null;
        references = null;
    }

    public StackTraceElement[] getStackTrace() {
        return references != null ? trace(thread, frames) : new StackTraceElement[0];
    }

    @DontInline
    @Hidden
    public static void begin(Continuation_Since21 continuation) {
        Throwable thrown = null;
        try {
            enter(continuation, false);
        } catch (Throwable e) {
            thrown = e;
        }
        leave(thrown);
    }
}
