// Whole collections, with their checks, log lines and consequences. Call at a safepoint.
#pragma once

#include <stdint.h>

#include "heap/log.h"

typedef struct PauseCounts {
    uint64_t young;
    uint64_t full;
    uint64_t failed_promotions;
} PauseCounts;

extern PauseCounts pause_counts;

// Collects the young generation, or the whole heap if that is due or turns out to be needed.
void pause_young(Cause cause);

// CAUSE_LAST_RESORT also clears soft references and moves large objects.
void pause_full(Cause cause);
