package sun.management;

import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

class MemoryImpl_Overlay {
    private static MemoryPoolMXBean[] getMemoryPools0() {
        MemoryPoolMXBean[] pools = new MemoryPoolMXBean[Heap.POOLS.size()];
        for (int i = 0; i < pools.length; i++) {
            // A negative threshold means that the pool has none.
            boolean isHeap = i != Heap.METASPACE;
            pools[i] = new MemoryPoolImpl(Heap.POOLS.get(i), isHeap, i >= Heap.OLD ? 0 : -1, isHeap ? 0 : -1);
        }
        return pools;
    }

    private static MemoryManagerMXBean[] getMemoryManagers0() {
        return new MemoryManagerMXBean[] {
            new MemoryManagerImpl(Heap.METASPACE_MANAGER), newCollector(Heap.YOUNG_COLLECTOR),
            newCollector(Heap.FULL_COLLECTOR)
        };
    }

    // The extended kind belongs to a module that depends on this one.
    private static MemoryManagerMXBean newCollector(String name) {
        Class<?> extended = ModuleLayer.boot().findModule("jdk.management")
                .map(module -> Class.forName(module, "com.sun.management.internal.GarbageCollectorExtImpl"))
                .orElse(null);
        return extended != null ? instantiate(extended, name) : new GarbageCollectorImpl(name);
    }

    private static native MemoryManagerMXBean instantiate(Class<?> type, String name);

    private MemoryUsage getMemoryUsage0(boolean heap) {
        return Heap.usage(heap ? Heap.WHOLE_HEAP : Heap.METASPACE, false);
    }
}
