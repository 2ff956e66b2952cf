// The threads that help with a pause, and the stealing of work among them. Call at a safepoint.
//
// The thread that collects is the leader. It works alone until it recruits, which starts the helpers the first time,
// and it never waits for a helper that has not turned up. Each worker keeps its work on a private list, so the common
// path has no atomic operation. While some worker is idle, the others put half of their lists where it can steal them.
#pragma once

#include <stdatomic.h>

#include "heap/precise/regions.h"
#include "heap/worklist.h"

typedef struct Worker Worker;

extern _Atomic uint32_t team_idle_count;

// Has each helper that arrives before team_dismiss run `job`. Returns the leader, or NULL if there are no helpers.
Worker *team_recruit(void (*job)(Worker *helper));

// Returns once every helper has left the job.
void team_dismiss(void);

// For a worker whose list is empty. Returns true with more work on the list, or false once no worker has any.
bool team_steal(Worker *worker, Worklist *list);

void team_offer(Worker *worker, Worklist *list);

// A worker calls this every few microseconds.
static inline void team_share(Worker *worker, Worklist *list) {
    if (list->count > 1 && atomic_load_explicit(&team_idle_count, memory_order_relaxed) > 0) {
        team_offer(worker, list);
    }
}

// Guards what the workers share and seldom touch: the spaces, the regions, lists of references and groups of classes.
#ifdef JVMC_BARE_METAL
static inline void team_lock(void) {}
static inline void team_unlock(void) {}
#else
void team_lock(void);
void team_unlock(void);
#endif

// Hands out the regions in address order, each to one worker. It starts with only `next` set.
typedef struct Claim {
    Region *next;
    Region *region;
    RegionKind kind;
    Object *large; // the object in the region, if that is a large one
} Claim;

// Returns false when no region is left.
static inline bool team_claim(Claim *shared, Claim *own) {
    team_lock();
    bool is_left = shared->next < regions_end();
    if (is_left) {
        shared->region = shared->next++;
        shared->kind = region_kind(shared->region);
        if (shared->kind != REGION_LARGE_TAIL) {
            shared->large = shared->kind == REGION_LARGE ? (Object *)region_start(shared->region) : NULL;
        }
        *own = *shared;
    }
    team_unlock();
    return is_left;
}
