// The native methods of sun.management.Heap. Figures travel in a long[], in the order that the Java class reads them.
#include "heap/history.h"
#include "heap/limits.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/metaspace.h"
#include "options/options.h"
#include "process/boot.h"
#include "vm/call.h"
#include "vm/strings.h"

#define HEAP "sun/management/Heap"

enum { METASPACE = POOL_COUNT, WHOLE_HEAP, NO_LIMIT = -1 };

// Returns where the next figures go.
static int64_t *put_usage(int64_t *figures, PoolUsage usage, int64_t maximum) {
    figures[0] = (int64_t)usage.used;
    figures[1] = (int64_t)size_max(usage.used, usage.committed);
    figures[2] = maximum == NO_LIMIT || maximum > figures[1] ? maximum : figures[1];
    return figures + 3;
}

// The generations share the heap's regions, so only the old one has a limit of its own.
static int64_t *put_pool(int64_t *figures, Pool pool, PoolUsage usage) {
    return put_usage(figures, usage, pool == POOL_OLD ? (int64_t)heap_maximum_bytes() : NO_LIMIT);
}

NATIVE(heap_mode, HEAP, "mode", "()I") {
    return int_value((int32_t)collector_mode());
}

NATIVE(heap_measure, HEAP, "measure", "(IZ[J)V") {
    int64_t *figures = array_elements(arguments[2].ref);
    int pool = arguments[0].i;
    if (pool == METASPACE) {
        int64_t limit = vm_options.maximum_metaspace_size ? (int64_t)vm_options.maximum_metaspace_size : NO_LIMIT;
        put_usage(figures, (PoolUsage){.used = metaspace_used_bytes()}, limit);
    } else if (pool == WHOLE_HEAP) {
        put_usage(figures, (PoolUsage){heap_used_bytes(), heap_committed_bytes()}, (int64_t)heap_maximum_bytes());
    } else {
        PoolUsage pools[POOL_COUNT];
        collector_measure(pools);
        put_pool(figures, (Pool)pool, arguments[1].i ? history_peak((Pool)pool) : pools[pool]);
    }
    return void_value();
}

NATIVE(heap_reset_peak, HEAP, "resetPeak", "(I)V") {
    if (arguments[0].i < POOL_COUNT) {
        history_reset_peak((Pool)arguments[0].i);
    }
    return void_value();
}

NATIVE(heap_initial_size, HEAP, "initialSize", "()J") {
    return long_value((int64_t)heap_limits.initial);
}

// Returns the cause.
static Value put_collection(const Collection *collection, Object *array) {
    int64_t *figures = array_elements(array);
    *figures++ = collection->number;
    *figures++ = collection->ordinal;
    *figures++ = collection->is_full;
    *figures++ = collection->start - boot_start_time;
    *figures++ = collection->end - boot_start_time;
    *figures++ = collection->total_time;
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        figures = put_pool(figures, pool, collection->before[pool]);
        figures = put_pool(figures, pool, collection->after[pool]);
    }
    return ref_value(string_from_utf8(log_cause_name(collection->cause)));
}

NATIVE(heap_latest, HEAP, "latest", "(Z[J)Ljava/lang/String;") {
    Collection collection = history_latest(arguments[0].i);
    return put_collection(&collection, arguments[1].ref);
}

NATIVE(heap_await, HEAP, "await", "(I[J)Ljava/lang/String;") {
    Collection collection = history_await((uint32_t)arguments[0].i);
    return put_collection(&collection, arguments[1].ref);
}

NATIVE(memory_set_verbose, "sun/management/MemoryImpl", "setVerboseGC", "(Z)V") {
    safepoint_begin();
    log_enable(arguments[1].i);
    safepoint_end();
    return void_value();
}

NATIVE(memory_is_verbose, "sun/management/VMManagementImpl", "getVerboseGC", "()Z") {
    return int_value(log_is_enabled());
}

NATIVE(memory_instantiate, "sun/management/MemoryImpl", "instantiate",
       "(Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/management/MemoryManagerMXBean;") {
    Method *constructor = class_declared_method(mirror_class(arguments[0].ref), "<init>", "(Ljava/lang/String;)V");
    return ref_value(java_new(constructor, arguments + 1));
}
