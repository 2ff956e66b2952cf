// The generations: sets of regions that are filled one after another. Call with the heap's lock held, or at a
// safepoint.
#pragma once

#include "heap/precise/regions.h"

typedef struct Space {
    char *top; // the free part of the open region, or NULL at both ends
    char *end;
    Region *open;
    bool is_zero;        // whether that part is known to be zero
    RegionKind kind;     // of the regions that it takes
    size_t closed_bytes; // in its other regions
    size_t capacity;
} Space;

typedef struct Spaces {
    Space eden;
    Space survivor;
    Space old;
    size_t large_bytes;
} Spaces;

extern Spaces spaces;

// Forgets the space's regions.
void space_reset(Space *space, RegionKind kind, size_t capacity);

// Opens another region, with room for at least `size` bytes. Fails if the space is at capacity or the heap is full.
bool space_extend(Space *space, size_t size);

// Brings the open region's top up to date.
void space_flush(const Space *space);

size_t space_used(const Space *space);

void spaces_free_large(Region *first);

static inline size_t space_room(const Space *space) {
    return (uintptr_t)space->end - (uintptr_t)space->top;
}

// Returns NULL if there is no room. The memory is not zeroed.
static inline char *space_allocate(Space *space, size_t size) {
    if (__builtin_expect(space_room(space) < size, 0) && !space_extend(space, size)) {
        return NULL;
    }
    char *start = space->top;
    space->top = start + size;
    return start;
}

static inline size_t spaces_young_used(void) {
    return space_used(&spaces.eden) + space_used(&spaces.survivor);
}

static inline size_t spaces_old_used(void) {
    return space_used(&spaces.old) + spaces.large_bytes;
}
