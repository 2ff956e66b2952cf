// Memory where there are no pages: the collector's tables come from the C heap.
#include "platform/memory.h"

#include <stdlib.h>
#include <string.h>

size_t memory_page_size(void) {
    return sizeof(void *);
}

void *memory_reserve(__attribute__((unused)) uintptr_t address, size_t size) {
    return calloc(1, size);
}

bool memory_commit(__attribute__((unused)) void *start, __attribute__((unused)) size_t size) {
    return true;
}

void memory_release(void *start, size_t size) {
    memset(start, 0, size);
}

void memory_prefer_large_pages(__attribute__((unused)) void *start, __attribute__((unused)) size_t size) {}
