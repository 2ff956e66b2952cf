// A region's objects go to regions that others may still be emptying. Correcting them is most of the work and can be
// done where they are, so a worker does that first, and waits only before it moves them. Regions are claimed in address
// order and objects move down or to free regions, so the lowest region in work never waits.
#include "heap/precise/parallel/compaction.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "heap/precise/full.h"
#include "heap/precise/marks.h"
#include "heap/precise/parallel/team.h"
#include "platform/futex.h"
#include "platform/processor.h"

enum { VACANT, OCCUPIED, AWAITED };
enum { SPINS = 5000 };

static Claim unclaimed;
static _Atomic uint32_t *occupancy; // of each region, by the objects that were there at the start

static _Atomic uint32_t *occupancy_of(const Region *region) {
    return &occupancy[region - regions.table];
}

static void await_vacancy(const Region *region) {
    _Atomic uint32_t *word = occupancy_of(region);
    for (uint32_t spins = 0, seen; (seen = *word) != VACANT; spins++) {
        if (spins < SPINS) {
            processor_pause();
        } else if (atomic_compare_exchange_strong(word, &seen, AWAITED)) {
            futex_wait(word, AWAITED, FUTEX_FOREVER);
        }
    }
}

static void compact_small(const Region *region, Worklist *moves) {
    moves->count = 0;
    full_compact_small(region, moves);
    for (size_t i = 0; i < moves->count; i += MOVE_LENGTH) {
        char *const *move = (char *const *)&moves->items[i];
        if (region_of(move[MOVE_DESTINATION]) != region) {
            await_vacancy(region_of(move[MOVE_DESTINATION]));
        }
        memmove(move[MOVE_DESTINATION], move[MOVE_START], (size_t)(move[MOVE_END] - move[MOVE_START]));
    }
    if (atomic_exchange(occupancy_of(region), VACANT) == AWAITED) {
        futex_wake_all(occupancy_of(region));
    }
}

static void compact_regions(Worker *worker) {
    (void)worker;
    Worklist moves = {0};
    for (Claim claim; team_claim(&unclaimed, &claim);) {
        if (claim.large && marks_test(claim.large)) {
            full_correct_part(claim.large, region_start(claim.region), region_end(claim.region));
        } else if (region_kind_holds_small(claim.kind)) {
            compact_small(claim.region, &moves);
        }
    }
    free((void *)moves.items);
}

bool compaction_run_on_team(void) {
    occupancy = malloc(regions.extent * sizeof *occupancy);
    if (!occupancy) {
        fatal("out of native memory while collecting garbage");
    }
    for (const Region *region = regions.table; region < regions_end(); region++) {
        bool has_objects = region_kind_holds_small(region_kind(region)) && region->top > region_start(region);
        atomic_init(occupancy_of(region), has_objects ? OCCUPIED : VACANT);
    }
    unclaimed = (Claim){.next = regions.table};
    Worker *leader = team_recruit(compact_regions);
    if (leader) {
        compact_regions(leader);
        team_dismiss();
    }
    free((void *)occupancy);
    return leader != NULL;
}
