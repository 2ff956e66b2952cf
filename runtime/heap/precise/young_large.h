// Large arrays of numbers, which lie in the old generation and yet can die young. Call with the heap's lock held, or at
// a safepoint. Firmware does without.
//
// Such an array refers to nothing, so a young collection need only find out whether anything refers to it. For that it
// treats the array as an object of the from-space that never moves, which also keeps the cards that refer to it dirty.
#pragma once

#include "heap/precise/regions.h"

// The bytes of those that were made since the last collection.
extern size_t young_large_fresh_bytes;

void young_large_add(Region *first);

// These bracket a young collection. The second frees those that were not reached, if it may.
void young_large_condemn(void);
void young_large_settle(bool may_free);

// Makes them all old, for a full collection.
void young_large_forget(void);

// For any worker. Returns false if an object of the from-space is a small one, which must be copied.
static inline bool young_large_reach(const Object *object, size_t size) {
    if (HEAP_IS_TINY || __builtin_expect(size <= SMALLEST_REGION_SIZE / 2, 1) || !regions_is_large(size)) {
        return false;
    }
    region_of(object)->is_reached = true;
    return true;
}

static inline bool young_large_is_reached(const Object *object) {
    return !HEAP_IS_TINY && region_of(object)->is_reached;
}
