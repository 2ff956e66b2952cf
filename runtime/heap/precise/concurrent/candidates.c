// Keeps the candidates in order of their live bytes.
#include "heap/precise/concurrent/candidates.h"

#include <stdlib.h>

#include "heap/precise/concurrent/ledger.h"
#include "heap/precise/policy.h"
#include "heap/precise/spaces.h"

enum {
    FULLEST_PERCENT = 85,  // a region with more alive in it costs too much for what it gives
    FEWEST_PAUSES = 16,    // that the candidates are spread over when the goal is out of reach
    TOLERATED_PERCENT = 5, // of the old generation: the garbage that stays in the fullest of the others
};

typedef struct Candidate {
    Region *region;
    size_t live_bytes;
} Candidate;

static Candidate *table;
static Candidate *candidates; // a part of the table, with the emptiest last; a rank is an index plus 1
static size_t count;
static size_t chosen_count;

static size_t used_bytes(const Region *region) {
    return (size_t)(region->top - region_start(region));
}

static size_t live_bytes(const Region *region) {
    const Ledger *ledger = ledger_of(region);
    return ledger->mark_top ? ledger->marked_bytes + (size_t)(region->top - ledger->mark_top) : used_bytes(region);
}

static void take_from_old_space(Region *region, RegionKind kind) {
    ledger_forget(region);
    spaces.old.closed_bytes -= used_bytes(region);
    region_assign(region, kind, kind == REGION_FREE ? NULL : region->top);
}

static int compare_fullness(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->live_bytes != b->live_bytes) {
        return a->live_bytes > b->live_bytes ? -1 : 1;
    }
    return a->region < b->region ? -1 : 1;
}

static void rank_candidates(void) {
    qsort(candidates, count, sizeof *candidates, compare_fullness);
    size_t tolerated = vm_options.gc_stress ? 0 : spaces_old_used() / 100 * TOLERATED_PERCENT;
    for (; count > 0 && regions.size - candidates->live_bytes < tolerated; count--) {
        tolerated -= regions.size - (candidates++)->live_bytes;
    }
    chosen_count = count;
    for (size_t i = 0; i < count; i++) {
        ledger_of(candidates[i].region)->rank = (Rank)(i + 1);
    }
}

// Returns the region's live bytes.
static size_t judge_small(Region *region) {
    size_t live = live_bytes(region);
    if (region == spaces.old.open) {
        return live;
    }
    if (live == 0) {
        take_from_old_space(region, REGION_FREE);
    } else if (live < regions.size / 100 * FULLEST_PERCENT || vm_options.gc_stress) {
        candidates[count++] = (Candidate){region, live};
    }
    return live;
}

size_t candidates_choose(void) {
    if (!table) {
        table = regions_new_side_table(regions.count * sizeof *table);
    }
    candidates = table;
    size_t live = 0;
    for (Region *region = regions.table; region < regions_end(); region++) {
        if (region_kind(region) == REGION_OLD) {
            live += judge_small(region);
        } else if (region_kind(region) == REGION_LARGE && ledger_is_unmarked((Object *)region_start(region))) {
            *ledger_of(region) = (Ledger){0};
            spaces_free_large(region);
        }
    }
    rank_candidates();
    return live + spaces.large_bytes;
}

bool candidates_are_left(void) {
    return count > 0;
}

size_t candidates_condemn(size_t budget, size_t least_gain) {
    size_t room = size_less(regions.free_count << regions.shift, spaces_young_used()) / 2;
    YoungResult cost = {0};
    size_t work = 0;
    for (size_t taken = 0; count > 0; count--, taken++) {
        const Candidate *candidate = &candidates[count - 1];
        bool is_owed = taken * regions.size - cost.copied_bytes < least_gain && taken <= chosen_count / FEWEST_PAUSES;
        cost.copied_bytes += candidate->live_bytes;
        cost.card_bytes += ledger_count_cards((Rank)count) * CARD_SIZE;
        if (taken > 0 && ((policy_work(&cost) > budget && !is_owed) || cost.copied_bytes > room)) {
            break;
        }
        work = policy_work(&cost);
        if (candidate->region->pins > 0) {
            ledger_of(candidate->region)->rank = 0;
        } else {
            take_from_old_space(candidate->region, REGION_CONDEMNED);
        }
    }
    ledger_dirty_cards((Rank)(count + 1));
    return work;
}

void candidates_drop(void) {
    count = 0;
}
