// Decides how large the generations are, when objects are promoted, and when to collect the whole heap.
//
// It counts bytes and never reads a clock, so in the serial mode a program behaves alike on a busy machine and a quiet
// one. The other modes adjust its sizes by time: see parallel/throughput.h and concurrent/pacing.h.
#pragma once

#include "heap/precise/young.h"

typedef struct Policy {
    size_t eden_capacity;
    size_t survivor_capacity;
    size_t old_limit; // the old generation is collected when it would pass this
    unsigned tenuring_threshold;
} Policy;

extern Policy policy;

void policy_initialize(void);

// Whether to collect the whole heap, now that eden is full.
bool policy_wants_full(void);

// Whether a young collection is worth making for the large arrays that it may free. Fewer will do if it would spare
// a full one.
bool policy_wants_young_for_large(bool is_old_full);

// Whether the low-pause mode is to start a concurrent cycle.
bool policy_wants_cycle(void);

// What a young collection cost, as so many copied bytes.
size_t policy_work(const YoungResult *result);

// Whether full collections have kept following one another and finding almost nothing. It is then better to throw
// OutOfMemoryError than to crawl on.
bool policy_is_starved(void);
void policy_forget_starvation(void);

// These resize eden and give spare memory back. `allocated` is what eden held.
void policy_after_young(const YoungResult *result, size_t allocated);
void policy_after_full(size_t old_before, bool was_requested);

void policy_after_marking(size_t old_before, size_t live);

// Counts as live an object that was allocated old right after a full collection.
void policy_admit_old(void);
