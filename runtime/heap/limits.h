// Where the heap lies and how large it may be, from the options and the machine.
#pragma once

#include <stddef.h>
#include <stdint.h>

// See contract/image.h for the map of the address space.
#if UINTPTR_MAX > UINT32_MAX
#define HEAP_START ((uintptr_t)4 << 30)
#define HEAP_ADDRESS_LIMIT ((uint64_t)32 << 30)
#else
#define HEAP_START (heap_limits.start)
#define HEAP_ADDRESS_LIMIT ((uint64_t)4 << 30)
#endif

#define KILOBYTE ((size_t)1 << 10)
#define MEGABYTE ((size_t)1 << 20)

// Firmware has one thread, no cache and little room for code, so it leaves out whatever only buys speed.
#ifdef JVMC_BARE_METAL
enum { HEAP_IS_TINY = 1 };
#else
enum { HEAP_IS_TINY = 0 };
#endif

typedef struct HeapLimits {
    size_t initial; // the heap does not shrink below this; 0 without -Xms
    size_t maximum;
    uintptr_t start; // once it is reserved
} HeapLimits;

extern HeapLimits heap_limits;

void limits_initialize(void);

// Reserves the addresses from HEAP_START on, which is a multiple of `alignment`. Returns NULL if there are too few.
void *limits_reserve(size_t size, size_t alignment);

static inline size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b) {
    return a > b ? a : b;
}

// The difference, or 0 if it would be negative.
static inline size_t size_less(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

// `unit` is a power of two.
static inline size_t size_round_up(size_t size, size_t unit) {
    return (size + unit - 1) & ~(unit - 1);
}
