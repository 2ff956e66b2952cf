package java.lang;

import jdk.internal.vm.Continuation_Since21;

public class Thread_Since21 {
    public Continuation_Since21 cont;
    private Object scopedValueBindings;

    // The cache is good only for the bindings that it was filled under, even if a stack overflow skips its clearing.
    private Object[] cache;
    private Object cachedBindings;

    /** The runtime reads this, and Thread.stop no longer sets it. */
    private boolean stillborn;

    public static native Thread_Since21 currentCarrierThread();

    private static Thread_Since21 current() {
        return (Thread_Since21) (Object) Thread.currentThread();
    }

    // A virtual thread is current for as long as its continuation runs.
    void setCurrentThread(Thread thread) {}

    // The library asks whenever a binding ends, so a stale cache does not keep the value alive.
    static Object[] scopedValueCache() {
        Thread_Since21 thread = current();
        if (thread.cachedBindings != thread.scopedValueBindings) {
            setScopedValueCache(null);
        }
        return thread.cache;
    }

    static void setScopedValueCache(Object[] cache) {
        Thread_Since21 thread = current();
        thread.cache = cache;
        thread.cachedBindings = cache != null ? thread.scopedValueBindings : null;
    }

    // The library asks only when a thread has no bindings on record. This VM never drops them, so there are none.
    static Object findScopedValueBindings() {
        return null;
    }

    static void ensureMaterializedForStackWalk(Object value) {}
}
