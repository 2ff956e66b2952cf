// Hands out regions, lowest first so that the same memory is used again, and returns spare ones to the system.
#include "heap/precise/regions.h"

#include <string.h>

#include "base/fatal.h"
#include "contract/fast_paths.h"
#include "options/options.h"
#include "platform/memory.h"

#ifdef JVMC_BARE_METAL
enum { LARGEST_SHIFT = 16, FEWEST_REGIONS = 16 };
#else
enum { LARGEST_SHIFT = 20, FEWEST_REGIONS = 64 };
#endif

#define COMMIT_STEP (16 * MEGABYTE)
// A short program stays within this much, and would only lose by having a large page cleared for it.
#define SMALL_PAGE_BYTES (2 * MEGABYTE)
// Clearing more than this is left to the system, which also takes the memory back.
#define LARGEST_CLEARED_BY_HAND (2 * MEGABYTE)

Regions regions;

static size_t committed_bytes;
static size_t lowest_free; // no region below this index is free

void *regions_new_side_table(size_t size) {
    size = size_round_up(size, memory_page_size());
    void *table = memory_reserve(0, size);
    if (!table || !memory_commit(table, size)) {
        fatal("cannot reserve the collector's tables; try a smaller -Xmx");
    }
    return table;
}

void regions_clear_side_table(void *table, size_t size) {
    if (size <= LARGEST_CLEARED_BY_HAND) {
        memset(table, 0, size);
    } else {
        memory_release(table, size_round_up(size, memory_page_size()));
    }
}

void regions_prefer_large_pages(void *start, size_t size) {
    if (!HEAP_IS_TINY && size > SMALL_PAGE_BYTES) {
        memory_prefer_large_pages((char *)start + SMALL_PAGE_BYTES, size - SMALL_PAGE_BYTES);
    }
}

void regions_initialize(void) {
    regions.shift = LARGEST_SHIFT;
    while (regions.shift > SMALLEST_REGION_SHIFT && heap_limits.maximum >> regions.shift < FEWEST_REGIONS) {
        regions.shift--;
    }
    regions.size = (size_t)1 << regions.shift;
    regions.count = heap_limits.maximum >> regions.shift;
    regions.free_count = regions.count;

    size_t size = regions.count << regions.shift;
    // The heap's cards start a page, so that they can be given back.
    char *heap = limits_reserve(size, size_max(regions.size, memory_page_size() << CARD_SHIFT));
    if (!heap) {
        fatal("cannot reserve a heap of %zu MB; try a smaller -Xmx", size / MEGABYTE);
    }
    regions_prefer_large_pages(heap, size);
    regions.kinds = regions_new_side_table(regions_kind_index(heap + heap_limits.maximum - 1) + 1);
    regions.table = regions_new_side_table(regions.count * sizeof(Region));
}

static bool extend_to(size_t extent) {
    size_t needed = extent << regions.shift;
    if (needed > committed_bytes) {
        needed = size_min(size_round_up(needed, COMMIT_STEP), regions.count << regions.shift);
        if (!memory_commit((char *)HEAP_START + committed_bytes, needed - committed_bytes)) {
            return false;
        }
        committed_bytes = needed;
    }
    regions.extent = size_max(regions.extent, extent);
    return true;
}

static bool is_free(const Region *region) {
    return region_kind(region) == REGION_FREE;
}

void region_assign(Region *region, RegionKind kind, char *top) {
    if (is_free(region) && kind != REGION_FREE) {
        regions.free_count--;
        regions.resident_count += !region->resident;
        region->resident = true;
    } else if (!is_free(region) && kind == REGION_FREE) {
        regions.free_count++;
        lowest_free = size_min(lowest_free, (size_t)(region - regions.table));
        if (vm_options.gc_stress) {
            memset(region_start(region), POISON_BYTE, regions.size);
        }
    }
    regions.kinds[regions_kind_index(region_start(region))] = (uint8_t)kind;
    region->top = top;
    region->scan_top = region_start(region);
}

static Region *find_free_run(size_t length) {
    while (lowest_free < regions.count && !is_free(&regions.table[lowest_free])) {
        lowest_free++;
    }
    size_t first = lowest_free;
    for (size_t index = first; first + length <= regions.count; index++) {
        if (!is_free(&regions.table[index])) {
            first = index + 1;
        } else if (index + 1 == first + length) {
            return extend_to(index + 1) ? &regions.table[first] : NULL;
        }
    }
    return NULL;
}

Region *regions_take(RegionKind kind, bool *is_zero) {
    Region *region = find_free_run(1);
    if (region) {
        *is_zero = !region->resident;
        region_assign(region, kind, region_start(region));
    }
    return region;
}

Region *regions_take_large(size_t size) {
    size_t length = regions_needed_for(size);
    Region *first = find_free_run(length);
    if (!first) {
        return NULL;
    }
    char *end = region_start(first) + size;
    for (Region *region = first; region < first + length; region++) {
        char *start = region_start(region);
        if (region->resident) {
            memset(start, 0, size_min((size_t)(end - start), regions.size));
        }
        region_assign(region, region == first ? REGION_LARGE : REGION_LARGE_TAIL, end);
    }
    return first;
}

static bool is_spare(const Region *region) {
    return is_free(region) && region->resident;
}

void regions_trim(size_t kept_bytes) {
    size_t kept = regions.count - regions.free_count + regions_needed_for(kept_bytes);
    Region *region = regions_end();
    while (regions.resident_count > kept) {
        while (!is_spare(region - 1)) {
            region--;
        }
        Region *run_end = region;
        while (regions.resident_count > kept && is_spare(region - 1)) {
            (--region)->resident = false;
            regions.resident_count--;
        }
        memory_release(region_start(region), (size_t)(run_end - region) << regions.shift);
    }
}
