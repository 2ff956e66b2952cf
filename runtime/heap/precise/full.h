// The full collection, which marks the whole heap and compacts it in place. Call its phases in order, at a safepoint.
// Afterwards every object is old.
#pragma once

#include <stdbool.h>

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
void full_compact(void);
