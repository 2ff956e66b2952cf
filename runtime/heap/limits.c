// Chooses the heap's limits.
#include "heap/limits.h"

#include "platform/memory.h"
#include "vm/options.h"

#define SMALLEST_DEFAULT (8 * MEGABYTE)

HeapLimits heap_limits;

static size_t default_maximum(void) {
    uint64_t share = (uint64_t)((double)memory_physical_limit() * vm_options.maximum_ram_percentage / 100);
    size_t maximum = size_max(size_round_up(size_min(share, OPTIONS_LARGEST_HEAP), MEGABYTE), SMALLEST_DEFAULT);
    return size_max(maximum, vm_options.initial_heap_size);
}

void limits_initialize(void) {
    heap_limits.initial = vm_options.initial_heap_size;
    heap_limits.maximum = vm_options.maximum_heap_size ? vm_options.maximum_heap_size : default_maximum();
}
