// The low-pause mode's collection of the old generation, most of which a thread does while the program runs.
//
// It needs no barrier beyond the card mark. A young collection already looks at every root, every live young object
// and every slot that has changed since the last one, so it tells the cycle what they refer to: see ledger.h.
//
//   marking     The thread marks the objects that were old at the start. What has become old since counts as live.
//               Marking is over when no work is left at the end of a young collection: the remark. That pause clears
//               references, frees the regions with nothing alive, and chooses candidates among the others.
//   scrubbing   The thread replaces dead objects by fillers, and finds the cards that refer to candidates.
//   mixing      Each young collection also empties a few candidates.
//
// The phase changes only in a pause, and the thread stands still during each. Call these at a safepoint, in the
// low-pause mode, unless they say otherwise.
#pragma once

#include "heap/precise/mode.h"
#include "heap/precise/young.h"
#include "heap/worklist.h"
#include "object/model.h"

typedef enum Phase { PHASE_IDLE, PHASE_MARKING, PHASE_SCRUBBING, PHASE_MIXING } Phase;

extern Phase cycle_phase;

// For any mode.
static inline bool cycle_is_active(void) {
    return !HEAP_IS_TINY && cycle_phase != PHASE_IDLE;
}

// These bracket each pause.
void cycle_suspend(void);
void cycle_resume(void);

// A young collection calls these in order, and the last only if it succeeds. The first names the pause for the log.
const char *cycle_plan_pause(void);
void cycle_before_young(void);
void cycle_after_young(const YoungResult *result, size_t allocated, int64_t start);

// Call before a full collection, if the cycle is active.
void cycle_abandon(void);

// Passes on what ledger_shade has put on a list, and empties that. A worker of a team holds the team's lock.
void cycle_take_shaded(Worklist *shaded);

// Call these two with the heap's lock. The first says that only the remark is missing. The second says whether an
// object may start old without a pause, though the old generation is past its limit.
bool cycle_wants_pause(void);
bool cycle_admits(size_t size);
