package com.sun.management;

import com.sun.management.internal.GcInfoBuilder;
import java.lang.management.MemoryUsage;

/** Declares the constructor that the VM calls. */
public class GcInfo_Overlay {
    public GcInfo_Overlay(GcInfoBuilder builder, long ordinal, long start, long end, MemoryUsage[] before,
            MemoryUsage[] after, Object[] extras) {}
}
