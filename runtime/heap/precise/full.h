// The full collection, which marks the whole heap and compacts it in place. Call its phases in order, at a safepoint.
// Afterwards every object is old.
#pragma once

#include <stdbool.h>

#include "heap/precise/spaces.h"
#include "options/options.h"

typedef enum Compaction {
    COMPACT_AROUND_LARGE, // large objects stay where they are
    COMPACT_EVERYTHING,   // they slide too, which leaves the free regions in one run
    COMPACT_ELSEWHERE,    // small objects all move to free regions, if there are enough: for -XX:GCStress
} Compaction;

// Marks what is reachable, processes references and unloads classes.
void full_mark(void);

// Gives each marked object its destination, and each region its next kind and top. Pinned regions stay as they are.
void full_plan(Compaction compaction);

// Moves the objects, corrects every reference, and rebuilds the spaces.
void full_compact(Compaction compaction);

static inline bool full_wants_helpers(void) {
    return !HEAP_IS_TINY && (spaces_old_used() + spaces_young_used() > 2 * MEGABYTE || vm_options.gc_stress);
}

// The rest is the parts of full_compact that a team shares out.

// Corrects the region's objects. Unless it moves them too, full_move_small must follow.
void full_compact_small(const Region *region, bool moves);
void full_move_small(const Region *region);

// Corrects the slots of a large object that lie between two addresses.
void full_correct_part(Object *object, char *start, char *end);
