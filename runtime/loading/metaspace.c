// Hands out class metadata from one reserved range. What unloading has freed is used first, from the lowest address.
#include "loading/metaspace.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "heap/heap.h"
#include "options/options.h"
#include "platform/memory.h"

#define METASPACE_SIZE (sizeof(void *) == 8 ? (size_t)2 << 30 : (size_t)256 << 20)

enum { COMMIT_STEP = 4 << 20, KEPT_FOR_OWN_CLASSES = METASPACE_SIZE / 8 };

// Metadata may double between collections, and grow by this much or this share of the heap if that is more.
enum { LEAST_GROWTH = 8 << 20, HEAP_SHARE_DIVISOR = 4 };

// A run below `top` that is not in use. These lie on the C heap, so that free pages stay untouched.
typedef struct Gap {
    char *start;
    size_t size;
    bool is_trimmed;
} Gap;

static char *start;
static size_t committed;
static size_t top;
static Gap *gaps; // in order of address, except between a release and the next trim
static size_t gap_count;
static size_t gap_capacity;
static size_t first_gap; // those before it are used up
static _Atomic size_t used;
static _Atomic size_t used_after_collection;

static void *take_from_gaps(size_t size) {
    while (first_gap < gap_count && gaps[first_gap].size == 0) {
        first_gap++;
    }
    for (size_t i = first_gap; i < gap_count; i++) {
        if (gaps[i].size >= size) {
            gaps[i].start += size;
            gaps[i].size -= size;
            return memset(gaps[i].start - size, 0, size);
        }
    }
    return NULL;
}

static void *take_from_top(size_t size) {
    start = start ? start : memory_reserve(METASPACE_START, METASPACE_SIZE);
    if (!start) {
        fatal("cannot reserve addresses for class metadata");
    }
    for (; top + size > committed; committed += COMMIT_STEP) {
        if (committed == METASPACE_SIZE || !memory_commit(start + committed, COMMIT_STEP)) {
            fatal("out of memory for class metadata");
        }
    }
    top += size;
    return start + top - size;
}

static void *acquire(size_t size) {
    used += size;
    void *chunk = take_from_gaps(size);
    return chunk ? chunk : take_from_top(size);
}

static void release(void *chunk, size_t size) {
    if (gap_count == gap_capacity) {
        gap_capacity = 2 * gap_capacity + 1;
        Gap *larger = realloc(gaps, gap_capacity * sizeof *gaps);
        if (!larger) {
            fatal("out of memory");
        }
        gaps = larger;
    }
    gaps[gap_count++] = (Gap){chunk, size, false};
    used -= size;
}

const ArenaSource metaspace_source = {acquire, release};

static int lowest_first(const void *left, const void *right) {
    const char *left_start = ((const Gap *)left)->start;
    const char *right_start = ((const Gap *)right)->start;
    return (left_start > right_start) - (left_start < right_start);
}

static void join_gaps(void) {
    size_t count = 0;
    qsort(gaps, gap_count, sizeof *gaps, lowest_first);
    for (size_t i = 0; i < gap_count; i++) {
        if (gaps[i].size == 0) {
            continue;
        }
        if (count > 0 && gaps[count - 1].start + gaps[count - 1].size == gaps[i].start) {
            gaps[count - 1].size += gaps[i].size;
            gaps[count - 1].is_trimmed &= gaps[i].is_trimmed;
        } else {
            gaps[count++] = gaps[i];
        }
    }
    gap_count = count;
    first_gap = 0;
}

void metaspace_trim(void) {
    used_after_collection = used;
    if (gap_count == 0) {
        return;
    }
    join_gaps();
    uintptr_t page_mask = memory_page_size() - 1;
    for (Gap *gap = gaps; gap < gaps + gap_count; gap++) {
        uintptr_t first = ((uintptr_t)gap->start + page_mask) & ~page_mask;
        uintptr_t end = ((uintptr_t)gap->start + gap->size) & ~page_mask;
        if (!gap->is_trimmed && first < end) {
            memory_release((void *)first, end - first);
        }
        gap->is_trimmed = true;
    }
}

static bool has_room(size_t size) {
    uint64_t wanted = (uint64_t)used + size;
    uint64_t limit = vm_options.maximum_metaspace_size;
    return wanted <= METASPACE_SIZE - KEPT_FOR_OWN_CLASSES && (limit == 0 || wanted <= limit);
}

static bool has_grown(void) {
    size_t before = used_after_collection;
    size_t now = used;
    size_t growth = now > before ? now - before : 0;
    return growth > LEAST_GROWTH && growth > before && growth > heap_used_bytes() / HEAP_SHARE_DIVISOR;
}

bool metaspace_make_room(size_t size) {
    if (has_grown() || (size > 0 && !has_room(size))) {
        heap_collect_metadata(false);
        used_after_collection = used;
    }
    // Caches hold classes through soft references.
    if (size > 0 && !has_room(size)) {
        heap_collect_metadata(true);
    }
    return has_room(size);
}

size_t metaspace_used_bytes(void) {
    return used;
}
