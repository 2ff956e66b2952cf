package com.sun.management.internal;

import com.sun.management.VMOption.Origin;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;

/** Those of HotSpot's options that describe this VM too. Libraries read them to work out the sizes of objects. */
class Flag_Overlay {
    private static void initialize() {}

    private static Map<String, Object> values() {
        return Map.of("UseCompressedOops", true, "UseCompressedClassPointers", true, "ObjectAlignmentInBytes", 8L,
                "MaxHeapSize", Runtime.getRuntime().maxMemory(),
                "InitialHeapSize", ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getInit(),
                "UseSerialGC", true, "UseParallelGC", false, "UseG1GC", false,
                "HeapDumpOnOutOfMemoryError", isSwitchedOn("HeapDumpOnOutOfMemoryError"));
    }

    private static boolean isSwitchedOn(String name) {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        return options.lastIndexOf("-XX:+" + name) > options.lastIndexOf("-XX:-" + name);
    }

    static Flag getFlag(String name) {
        Object value = values().get(name);
        return value != null ? new Flag(name, value, false, true, Origin.ERGONOMIC) : null;
    }

    static List<Flag> getAllFlags() {
        return values().keySet().stream().sorted().map(name -> getFlag(name)).toList();
    }
}
