// Hands out class metadata from one reserved range.
#include "classes/running/metaspace.h"

#include "base/fatal.h"
#include "platform/memory.h"
#include "vm/options.h"

// See vm/image.h for the map of the address space.
#define METASPACE_START (sizeof(void *) == 8 ? (uintptr_t)2 << 30 : 0)
#define METASPACE_SIZE (sizeof(void *) == 8 ? (size_t)2 << 30 : (size_t)256 << 20)

enum { COMMIT_STEP = 4 << 20, KEPT_FOR_OWN_CLASSES = METASPACE_SIZE / 8 };

static char *start;
static size_t committed;
static _Atomic size_t used;

static void *acquire(size_t size) {
    start = start ? start : memory_reserve(METASPACE_START, METASPACE_SIZE);
    if (!start) {
        fatal("cannot reserve addresses for class metadata");
    }
    for (; used + size > committed; committed += COMMIT_STEP) {
        if (committed == METASPACE_SIZE || !memory_commit(start + committed, COMMIT_STEP)) {
            fatal("out of memory for class metadata");
        }
    }
    void *chunk = start + used;
    used += size;
    return chunk;
}

const ArenaSource metaspace_source = {.acquire = acquire};

bool metaspace_has_room(size_t size) {
    uint64_t wanted = (uint64_t)used + size;
    uint64_t limit = vm_options.maximum_metaspace_size;
    return wanted <= METASPACE_SIZE - KEPT_FOR_OWN_CLASSES && (limit == 0 || wanted <= limit);
}

size_t metaspace_used_bytes(void) {
    return used;
}
