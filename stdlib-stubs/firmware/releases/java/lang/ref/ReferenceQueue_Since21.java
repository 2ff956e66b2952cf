package java.lang.ref;

/** With one thread there is nothing to lock and nobody to signal. */
class ReferenceQueue_Since21<T> {
    private native Reference<? extends T> poll0();

    private native boolean enqueue0(Reference<? extends T> reference);

    public Reference<? extends T> poll() {
        Reference_Overlay.deliverCleared();
        return poll0();
    }

    boolean enqueue(Reference<? extends T> reference) {
        return enqueue0(reference);
    }

    void signal() {}
}
