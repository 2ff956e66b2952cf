package com.sun.management.internal;

import java.io.File;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Processor loads are averages since the previous question. */
class OperatingSystemImpl_Overlay {
    private static Map<String, long[]> previousTimes;

    private static void initialize0() {
        previousTimes = new ConcurrentHashMap<>();
    }

    private static double load(String subject, long busy, long total) {
        long[] previous = previousTimes.put(subject, new long[] {busy, total});
        previous = previous != null ? previous : new long[2];
        double load = total > previous[1] ? (double) (busy - previous[0]) / (total - previous[1]) : 0;
        return total < 0 ? -1 : Math.max(0, Math.min(1, load));
    }

    private double getCpuLoad0() {
        return getSingleCpuLoad0(-1);
    }

    private double getSingleCpuLoad0(int processor) {
        return load("processor " + processor, processorTime(processor, false), processorTime(processor, true));
    }

    private double getProcessCpuLoad0() {
        return load("process", getProcessCpuTime0(), getHostTotalCpuTicks0());
    }

    private long getHostTotalCpuTicks0() {
        return processorTime(-1, true);
    }

    // The listing itself holds one open.
    private long getOpenFileDescriptorCount0() {
        String[] descriptors = new File("/proc/self/fd").list();
        return descriptors != null ? descriptors.length - 1 : -1;
    }

    private native long getProcessCpuTime0();

    /** The nanoseconds that a processor, or with -1 all of them, has run since the machine started; or -1. */
    private static native long processorTime(int processor, boolean withIdle);
}
