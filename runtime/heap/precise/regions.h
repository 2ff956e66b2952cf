// The heap as an array of equal-sized regions. Call with the heap's lock held, or at a safepoint.
//
// Only a large object crosses a region's boundary, and it shares its regions with no other. An old region holds
// objects back to back up to its top.
#pragma once

#include <stdbool.h>

#include "heap/limits.h"
#include "object/model.h"

typedef enum RegionKind {
    REGION_FREE, // also what lies below the heap
    REGION_OLD,
    REGION_LARGE,      // a large object starts here
    REGION_LARGE_TAIL, // and goes on here
    REGION_TO_SPACE,   // a survivor region that the young collection in progress is filling
    REGION_SURVIVOR,
    REGION_EDEN,
    REGION_CONDEMNED, // an old region that the young collection in progress empties too
} RegionKind;

typedef struct Region {
    char *top;      // the end of its objects, which for a large one can lie in a later region
    char *scan_top; // `top` as it was when the young collection in progress began
    char *next_top; // what the full collection in progress will make of it
    uint8_t next_kind;
    bool resident;      // it has been used since it was last given back, so it may not be zero
    uint8_t lives_left; // these two belong to young_large.h
    _Atomic bool is_reached;
    uint32_t pins;
} Region;

typedef struct Regions {
    uint8_t *kinds; // by address >> shift, from address 0, so that null and the image need no test of their own
    Region *table;
    unsigned shift;
    size_t size;
    size_t count;
    size_t extent; // no region from this index on has ever been used
    size_t free_count;
    size_t resident_count;
} Regions;

extern Regions regions;

// In firmware a region must hold what starts in one block of mark bits: the block, and an object of half a region.
enum { SMALLEST_REGION_SHIFT = HEAP_IS_TINY ? 10 : 16, SMALLEST_REGION_SIZE = 1 << SMALLEST_REGION_SHIFT };

// What -XX:GCStress fills freed memory with. As a class word it is misaligned.
enum { POISON_BYTE = 0xdb };

void regions_initialize(void);

// Zeroed memory for a table beside the heap, which is resident only where it is written.
void *regions_new_side_table(size_t size);
void regions_clear_side_table(void *table, size_t size);

// For memory that is used from its start upwards. Its first megabytes keep small pages.
void regions_prefer_large_pages(void *start, size_t size);

// Both return NULL if there is no room. The first takes the lowest free region, and the second returns zeroed memory.
Region *regions_take(RegionKind kind, bool *is_zero);
Region *regions_take_large(size_t size);

// Changes a region's kind, which may free it or put it to use.
void region_assign(Region *region, RegionKind kind, char *top);

// Gives the memory of free regions back to the system, except for `kept_bytes` of it.
void regions_trim(size_t kept_bytes);

static inline bool regions_contain(const void *address) {
#ifdef JVMC_BARE_METAL
    return (uintptr_t)address - HEAP_START < heap_limits.maximum; // flash may lie above RAM
#else
    return (uintptr_t)address >= HEAP_START;
#endif
}

// Firmware has no room for a table that starts at address 0, so there its first entry stands for all outside the heap.
static inline size_t regions_kind_index(const void *address) {
#ifdef JVMC_BARE_METAL
    return regions_contain(address) ? 1 + (((uintptr_t)address - HEAP_START) >> regions.shift) : 0;
#else
    return (uintptr_t)address >> regions.shift;
#endif
}

static inline bool regions_is_large(size_t size) {
    return size > regions.size / 2;
}

static inline size_t regions_needed_for(size_t size) {
    return (size + regions.size - 1) >> regions.shift;
}

static inline Region *regions_end(void) {
    return regions.table + regions.extent;
}

static inline Region *region_of(const void *address) {
    return &regions.table[((uintptr_t)address - HEAP_START) >> regions.shift];
}

static inline char *region_start(const Region *region) {
    return (char *)HEAP_START + ((size_t)(region - regions.table) << regions.shift);
}

static inline char *region_end(const Region *region) {
    return region_start(region) + regions.size;
}

static inline RegionKind region_kind_at(const void *address) {
    return regions.kinds[regions_kind_index(address)];
}

static inline RegionKind region_kind(const Region *region) {
    return region_kind_at(region_start(region));
}

static inline bool region_kind_is_young(RegionKind kind) {
    return kind >= REGION_TO_SPACE;
}

static inline bool region_kind_holds_small(RegionKind kind) {
    return kind == REGION_OLD || region_kind_is_young(kind);
}

// Whether objects start in regions of this kind and stay put in a young collection.
static inline bool region_kind_starts_old(RegionKind kind) {
    return kind == REGION_OLD || kind == REGION_LARGE;
}
