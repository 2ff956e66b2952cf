package java.lang.ref;

class ReferenceQueue_Before21<T> {
    private native Reference<? extends T> reallyPoll();

    public Reference<? extends T> poll() {
        Reference_Overlay.deliverCleared();
        return reallyPoll();
    }
}
