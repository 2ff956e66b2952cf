// Chooses the heap's limits.
#include "heap/limits.h"

#include "options/options.h"
#include "platform/memory.h"

#define SMALLEST_DEFAULT (8 * MEGABYTE)
// A 32-bit process needs addresses for stacks and mappings too.
#define LARGEST_DEFAULT (sizeof(void *) == 8 ? OPTIONS_LARGEST_HEAP : 1024 * MEGABYTE)

HeapLimits heap_limits;

static size_t default_maximum(void) {
    uint64_t share = (uint64_t)((double)memory_physical_limit() * vm_options.maximum_ram_percentage / 100);
    size_t bounded = (size_t)(share < LARGEST_DEFAULT ? share : LARGEST_DEFAULT);
    size_t maximum = size_max(size_round_up(bounded, MEGABYTE), SMALLEST_DEFAULT);
    return size_max(maximum, vm_options.initial_heap_size);
}

void limits_initialize(void) {
    heap_limits.initial = vm_options.initial_heap_size;
    heap_limits.maximum = vm_options.maximum_heap_size ? vm_options.maximum_heap_size : default_maximum();
}

void *limits_reserve(size_t size, size_t alignment) {
    if (HEAP_START) {
        heap_limits.start = (uintptr_t)memory_reserve(HEAP_START, size);
    } else {
        heap_limits.start = size_round_up((uintptr_t)memory_reserve(0, size + alignment), alignment);
    }
    return (void *)heap_limits.start;
}
