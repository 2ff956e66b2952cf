package com.sun.management.internal;

import com.sun.management.GcInfo;
import com.sun.management.GcInfo_Overlay;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryUsage;
import java.util.Arrays;
import sun.management.Heap;

class GcInfoBuilder_Overlay {
    private String[] poolNames;

    private int getNumGcExtAttributes(GarbageCollectorMXBean collector) {
        return 1;
    }

    private void fillGcAttributeInfo(GarbageCollectorMXBean collector, int count, String[] names, char[] types,
            String[] descriptions) {
        names[0] = "GcThreadCount";
        types[0] = 'I';
        descriptions[0] = "How many threads collected";
    }

    private GcInfo getLastGcInfo0(GarbageCollectorMXBean collector, int count, Object[] extras, char[] types,
            MemoryUsage[] before, MemoryUsage[] after) {
        Heap.Pause pause = Heap.latest(collector.getName());
        return pause.ordinal() > 0 ? describe(pause) : null;
    }

    GcInfo describe(Heap.Pause pause) {
        MemoryUsage[] before = new MemoryUsage[poolNames.length];
        MemoryUsage[] after = new MemoryUsage[poolNames.length];
        Arrays.setAll(before, pool -> pause.usage(pool, false));
        Arrays.setAll(after, pool -> pause.usage(pool, true));
        return (GcInfo) (Object) new GcInfo_Overlay((GcInfoBuilder) (Object) this, pause.ordinal(), pause.start(),
                pause.end(), before, after, new Object[] {1});
    }
}
