package com.sun.management.internal;

import com.sun.management.VMOption.Origin;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Those of HotSpot's options that describe this VM too. Libraries read them to work out the sizes of objects. */
class Flag_Overlay {
    private static void initialize() {}

    private static Map<String, Object> values() {
        Map<String, Object> values = new TreeMap<>(Map.of("UseCompressedOops", true, "UseCompressedClassPointers", true,
                "ObjectAlignmentInBytes", 8L, "CompactStrings", true, "UseZGC", false, "UseShenandoahGC", false,
                "OnError", "", "OnOutOfMemoryError", "", "MaxHeapSize", Runtime.getRuntime().maxMemory(),
                "InitialHeapSize", ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getInit()));
        String[] given = given();
        for (int i = 0; i < given.length; i += 2) {
            String text = given[i + 1].substring(1);
            values.put(given[i], switch (given[i + 1].charAt(0)) {
                case 'Z' -> text.equals("1");
                case 'J' -> Long.valueOf(text);
                default -> text;
            });
        }
        return values;
    }

    /** Each name is followed by a type letter and a value. */
    private static native String[] given();

    static Flag getFlag(String name) {
        Object value = values().get(name);
        return value != null ? new Flag(name, value, false, true, Origin.ERGONOMIC) : null;
    }

    static List<Flag> getAllFlags() {
        return values().keySet().stream().map(name -> getFlag(name)).toList();
    }
}
