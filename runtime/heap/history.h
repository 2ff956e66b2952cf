// What the collections so far have done, for java.lang.management. Any thread may read it, and none of this collects
// unless it says so.
#pragma once

#include <stdbool.h>

#include "heap/collector.h"
#include "heap/log.h"

typedef struct Collection {
    uint32_t number;  // among all collections, from 1
    uint32_t ordinal; // among those of its kind, from 1
    bool is_full;
    Cause cause;
    int64_t start; // on the clock of platform/futex.h
    int64_t end;
    int64_t total_time; // of all collections of its kind, this one included
    PoolUsage before[POOL_COUNT];
    PoolUsage after[POOL_COUNT];
} Collection;

// Call these at a safepoint.
void history_begin(bool is_full, Cause cause);
void history_end(void);

// The low-pause mode's remarks, each of which is the end of a young collection.
typedef struct Remarks {
    uint32_t count;
    int64_t total_time;
} Remarks;

void history_note_remark(int64_t duration); // at a safepoint
Remarks history_remarks(void);

// Its number is 0 if there has been none of that kind.
Collection history_latest(bool is_full);

// Waits for a collection after the one numbered `seen`, and returns the earliest such that is still remembered. Can
// collect. Only one thread may call this.
Collection history_await(uint32_t seen);

// The pool's fullest moment since the last reset.
PoolUsage history_peak(Pool pool);
void history_reset_peak(Pool pool);
