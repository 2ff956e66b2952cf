package java.lang.ref;

import jdk.internal.jvmc.Natives;

/** There is no handler thread: looking at a queue delivers what the collector has cleared. */
class Reference_Overlay<T> {
    private T referent;
    private Reference<?> discovered;

    static {}

    private native void enqueueFromPending();

    static void deliverCleared() {
        Object next = Natives.takeClearedReferences();
        while (next != null) {
            Reference_Overlay<?> reference = (Reference_Overlay<?>) next;
            next = reference.discovered;
            reference.discovered = null;
            reference.enqueueFromPending();
        }
    }

    private boolean refersTo0(Object object) {
        return referent == object;
    }

    boolean hasReferent(Object object) {
        return refersTo0(object);
    }

    private void clear0() {
        referent = null;
    }
}
