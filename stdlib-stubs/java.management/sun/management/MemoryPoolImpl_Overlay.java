package sun.management;

import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryUsage;
import java.util.Arrays;

/** Thresholds are checked when they are set and after each collection. */
class MemoryPoolImpl_Overlay {
    private String name;
    private long usageThreshold;
    private long collectionThreshold;
    private Sensor usageSensor;

    private int index() {
        return Heap.POOLS.indexOf(name);
    }

    private MemoryUsage getUsage0() {
        return Heap.usage(index(), false);
    }

    private MemoryUsage getPeakUsage0() {
        return Heap.usage(index(), true);
    }

    private void resetPeakUsage0() {
        Heap.resetPeak(index());
    }

    private MemoryUsage getCollectionUsage0() {
        return index() == Heap.METASPACE ? null : Heap.latestOf(index()).usage(index(), true);
    }

    private MemoryManagerMXBean[] getMemoryManagers0() {
        MemoryPoolImpl self = (MemoryPoolImpl) (Object) this;
        return Arrays.stream(MemoryImpl.getMemoryManagers()).filter(manager -> Heap.manages(manager, self))
                .toArray(MemoryManagerMXBean[]::new);
    }

    private void setUsageThreshold0(long current, long threshold) {
        check(usageSensor, threshold, getUsage0(), false);
    }

    private void setCollectionThreshold0(long current, long threshold) {
        collectionThreshold = threshold;
    }

    private void setPoolUsageSensor(Sensor sensor) {
        Heap.follow(pause -> check(sensor, threshold(false), pause.usage(index(), true), false));
    }

    private void setPoolCollectionSensor(Sensor sensor) {
        Heap.follow(pause -> {
            if (pause.isFull() || Heap.youngCollectorCleans(index())) {
                check(sensor, threshold(true), pause.usage(index(), true), true);
            }
        });
    }

    private synchronized long threshold(boolean ofCollections) {
        return ofCollections ? collectionThreshold : usageThreshold;
    }

    private static void check(Sensor sensor, long threshold, MemoryUsage usage, boolean repeats) {
        if (threshold == 0 || usage.getUsed() < threshold) {
            sensor.clear();
        } else if (repeats || !sensor.isOn()) {
            sensor.trigger(1, usage);
        }
    }
}
