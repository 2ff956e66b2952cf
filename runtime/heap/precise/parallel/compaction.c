// A region's objects go to regions that others may still be emptying, and no worker waits for that. Correcting the
// objects is most of the work and can be done where they are. Whoever empties the last region in their way moves them.
//
// Regions are claimed in address order, and objects move down or to free regions, so nothing is in the way of the
// lowest region that is still occupied.
#include "heap/precise/parallel/compaction.h"

#include <stdlib.h>

#include "base/fatal.h"
#include "heap/precise/full.h"
#include "heap/precise/marks.h"
#include "heap/precise/parallel/team.h"

// What has become of the objects that were in a region at the start.
typedef enum Stage { STAGE_GONE, STAGE_THERE, STAGE_AWAITING_ROOM } Stage;

typedef struct Removal {
    Stage stage;
    const Region *first_destination;
    const Region *last_destination;
} Removal;

// The team's lock guards these.
static Claim unclaimed;
static Removal *removals;
static const Region *lowest_occupied;

static Removal *removal_of(const Region *region) {
    return &removals[region - regions.table];
}

static void find_destinations(const Region *region) {
    Removal *removal = removal_of(region);
    removal->first_destination = removal->last_destination = region;
    char *first = marks_next(region_start(region), region->top);
    if (first == region->top || region->pins > 0) {
        return;
    }
    const Block *last = block_of(region->top - 1);
    while (!last->moves) {
        last--;
    }
    char *in_last = marks_next(block_start(last) + (size_t)last->inherited * OBJECT_ALIGNMENT, region->top);
    removal->first_destination = region_of(marks_forward((Object *)first));
    removal->last_destination = region_of(marks_forward((Object *)in_last));
}

static bool has_room(const Region *region) {
    const Removal *removal = removal_of(region);
    for (const Region *to = removal->first_destination; to <= removal->last_destination && to < region; to++) {
        if (removal_of(to)->stage != STAGE_GONE) {
            return false;
        }
    }
    return true;
}

// Returns a corrected region whose objects the caller is now to move, or NULL.
static const Region *report(const Region *region, Stage stage) {
    team_lock();
    removal_of(region)->stage = stage;
    while (lowest_occupied < unclaimed.next && removal_of(lowest_occupied)->stage == STAGE_GONE) {
        lowest_occupied++;
    }
    const Region *movable = NULL;
    for (region = lowest_occupied; region < unclaimed.next && !movable; region++) {
        if (removal_of(region)->stage == STAGE_AWAITING_ROOM && has_room(region)) {
            removal_of(region)->stage = STAGE_THERE;
            movable = region;
        }
    }
    team_unlock();
    return movable;
}

static void compact_small(const Region *region) {
    find_destinations(region);
    team_lock();
    bool moves_now = has_room(region);
    team_unlock();
    full_compact_small(region, moves_now);
    for (region = report(region, moves_now ? STAGE_GONE : STAGE_AWAITING_ROOM); region;
         region = report(region, STAGE_GONE)) {
        full_move_small(region);
    }
}

static void compact_regions(Worker *worker) {
    (void)worker;
    for (Claim claim; team_claim(&unclaimed, &claim);) {
        if (claim.large && marks_test(claim.large)) {
            full_correct_part(claim.large, region_start(claim.region), region_end(claim.region));
        } else if (region_kind_holds_small(claim.kind)) {
            compact_small(claim.region);
        }
    }
}

bool compaction_run_on_team(void) {
    removals = malloc(regions.extent * sizeof *removals);
    if (!removals) {
        fatal("out of native memory while collecting garbage");
    }
    for (const Region *region = regions.table; region < regions_end(); region++) {
        bool has_objects = region_kind_holds_small(region_kind(region)) && region->top > region_start(region);
        removal_of(region)->stage = has_objects ? STAGE_THERE : STAGE_GONE;
    }
    unclaimed = (Claim){.next = regions.table};
    lowest_occupied = regions.table;
    Worker *leader = team_recruit(compact_regions);
    if (leader) {
        compact_regions(leader);
        team_dismiss();
    }
    free(removals);
    return leader != NULL;
}
