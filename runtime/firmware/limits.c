// heap/limits.h for firmware, whose heap is a part of the image.
#include "heap/limits.h"

#include "contract/firmware.h"

HeapLimits heap_limits;

void limits_initialize(void) {
    heap_limits.maximum = jvmc_settings.heap_size;
}

void *limits_reserve(__attribute__((unused)) size_t size, __attribute__((unused)) size_t alignment) {
    heap_limits.start = (uintptr_t)jvmc_heap;
    return jvmc_heap;
}
