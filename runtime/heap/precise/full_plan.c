// Plans a compaction from the mark bits alone.
//
// Regions are taken in address order, and no object goes to a higher address, so moving them in that same order
// overwrites nothing that has yet to move. COMPACT_ELSEWHERE overwrites only free regions.
#include "base/fatal.h"
#include "heap/precise/full.h"
#include "heap/precise/marks.h"

typedef struct Plan {
    Compaction compaction;
    Region *open;      // the destination of small objects, or NULL
    Region *unplanned; // every region below this one has its next use
} Plan;

static bool is_claimed(const Region *region) {
    return region->next_kind != REGION_FREE;
}

static bool is_live_large(const Region *region) {
    return region_kind(region) == REGION_LARGE && marks_test((Object *)region_start(region));
}

static size_t large_size(const Region *region) {
    return (size_t)(region->top - region_start(region));
}

static void claim_large(Region *first, size_t size) {
    for (Region *region = first; region < first + regions_needed_for(size); region++) {
        region->next_kind = region == first ? REGION_LARGE : REGION_LARGE_TAIL;
        region->next_top = region_start(first) + size;
    }
}

static bool stays(const Plan *plan, const Region *region) {
    return region->pins > 0 || (is_live_large(region) && plan->compaction != COMPACT_EVERYTHING);
}

static void claim_what_stays(const Plan *plan) {
    for (Region *region = regions.table; region < regions_end(); region++) {
        if (!stays(plan, region)) {
            continue;
        }
        if (region_kind(region) == REGION_LARGE) {
            claim_large(region, large_size(region));
        } else {
            region->next_kind = REGION_OLD;
            region->next_top = region->top;
        }
    }
}

static Region *take_unclaimed(Plan *plan, size_t length) {
    Region *first = plan->unplanned;
    for (; plan->unplanned < first + length; plan->unplanned++) {
        if (is_claimed(plan->unplanned)) {
            first = plan->unplanned + 1;
        }
    }
    return first;
}

static void open_destination(Plan *plan) {
    bool is_zero = false;
    plan->open = plan->compaction == COMPACT_ELSEWHERE ? regions_take(REGION_OLD, &is_zero) : take_unclaimed(plan, 1);
    if (!plan->open) {
        fatal("out of native memory while collecting garbage");
    }
    plan->open->next_kind = REGION_OLD;
    plan->open->next_top = region_start(plan->open);
}

static void forward_block(Block *block, const char *destination) {
    block->destination = (uint32_t)(((uintptr_t)destination - HEAP_START) / OBJECT_ALIGNMENT) - block->inherited;
    block->moves = true;
}

static void place_block(Plan *plan, Block *block, size_t size) {
    if (!plan->open || size > (size_t)(region_end(plan->open) - plan->open->next_top)) {
        open_destination(plan);
    }
    forward_block(block, plan->open->next_top);
    plan->open->next_top += size;
}

static void plan_small(Plan *plan, const Region *region) {
    Block *end = block_of(region->top + BLOCK_SIZE - 1);
    for (Block *block = block_of(region_start(region)); block < end; block++) {
        size_t words = block->live ? block_count_words(block->live) - block->inherited : 0;
        if (words == 0) {
            continue;
        }
        const Block *next = block;
        do {
            words += ++next < end ? next->inherited : 0;
        } while (next < end && next->inherited == BLOCK_WORDS);
        place_block(plan, block, words * OBJECT_ALIGNMENT);
    }
}

static void plan_large(Plan *plan, const Region *region) {
    Region *destination = take_unclaimed(plan, regions_needed_for(large_size(region)));
    claim_large(destination, large_size(region));
    forward_block(block_of(region_start(region)), region_start(destination));
}

void full_plan(Compaction compaction) {
    // One region's objects never need more than one new region.
    bool has_spare_copy = regions.free_count >= regions.count / 2 + 1;
    Plan plan = {.compaction = compaction == COMPACT_ELSEWHERE && !has_spare_copy ? COMPACT_AROUND_LARGE : compaction,
                 .unplanned = regions.table};
    claim_what_stays(&plan);
    for (const Region *region = regions.table; region < regions_end(); region++) {
        if (stays(&plan, region)) {
            continue;
        }
        if (is_live_large(region)) {
            plan_large(&plan, region);
        } else if (region_kind_holds_small(region_kind(region))) {
            plan_small(&plan, region);
        }
    }
}
