// The native methods of java.lang.Runtime that concern the heap.
#include "heap/heap.h"
#include "heap/limits.h"
#include "options/options.h"
#include "vm/native.h"

NATIVE(runtime_gc, "java/lang/Runtime", "gc", "()V") {
    if (!vm_options.ignores_explicit_gc) {
        heap_collect();
    }
    return void_value();
}

NATIVE(runtime_free_memory, "java/lang/Runtime", "freeMemory", "()J") {
    return long_value((int64_t)size_less(heap_committed_bytes(), heap_used_bytes()));
}

NATIVE(runtime_total_memory, "java/lang/Runtime", "totalMemory", "()J") {
    return long_value((int64_t)heap_committed_bytes());
}

NATIVE(runtime_max_memory, "java/lang/Runtime", "maxMemory", "()J") {
    return long_value((int64_t)heap_maximum_bytes());
}
