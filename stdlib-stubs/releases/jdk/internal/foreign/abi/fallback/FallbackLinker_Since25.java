package jdk.internal.foreign.abi.fallback;

import java.util.HashMap;
import java.util.Map;

class FallbackLinker_Since25 {
    public native Map<String, Object> canonicalLayouts$original();

    /** Adds the names that the linkers of `java` have and this one lacks. */
    public Map<String, Object> canonicalLayouts() {
        Map<String, Object> layouts = new HashMap<>(canonicalLayouts$original());
        layouts.put("int8_t", layouts.get("jbyte"));
        layouts.put("int16_t", layouts.get("jshort"));
        layouts.put("int32_t", layouts.get("jint"));
        layouts.put("int64_t", layouts.get("jlong"));
        return Map.copyOf(layouts);
    }
}
