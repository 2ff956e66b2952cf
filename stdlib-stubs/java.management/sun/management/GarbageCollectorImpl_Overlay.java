package sun.management;

class GarbageCollectorImpl_Overlay {
    public long getCollectionCount() {
        return Heap.latest(((GarbageCollectorImpl) (Object) this).getName()).ordinal();
    }

    public long getCollectionTime() {
        return Heap.latest(((GarbageCollectorImpl) (Object) this).getName()).collectorTime();
    }
}
