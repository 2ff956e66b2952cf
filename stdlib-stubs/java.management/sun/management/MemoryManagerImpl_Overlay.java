package sun.management;

import java.lang.management.MemoryPoolMXBean;
import java.util.Arrays;

class MemoryManagerImpl_Overlay {
    private MemoryPoolMXBean[] getMemoryPools0() {
        MemoryManagerImpl self = (MemoryManagerImpl) (Object) this;
        return Arrays.stream(MemoryImpl.getMemoryPools()).filter(pool -> Heap.manages(self, pool))
                .toArray(MemoryPoolMXBean[]::new);
    }
}
