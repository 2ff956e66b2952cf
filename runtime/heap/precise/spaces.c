// Grows a space by a region at a time.
#include "heap/precise/spaces.h"

#include "heap/precise/cards.h"

Spaces spaces;

void space_reset(Space *space, RegionKind kind, size_t capacity) {
    *space = (Space){.kind = kind, .capacity = capacity};
}

void space_flush(const Space *space) {
    if (space->open) {
        space->open->top = space->top;
    }
}

size_t space_used(const Space *space) {
    return space->closed_bytes + (space->open ? (size_t)(space->top - region_start(space->open)) : 0);
}

bool space_extend(Space *space, size_t size) {
    size_t used = space_used(space);
    size_t allowance = size_less(space->capacity, used) & ~(size_t)(OBJECT_ALIGNMENT - 1);
    if (allowance < size) {
        return false;
    }
    Region *region = regions_take(space->kind, &space->is_zero);
    if (!region) {
        return false;
    }
    space_flush(space);
    space->closed_bytes = used;
    space->open = region;
    space->top = region_start(region);
    space->end = space->top + size_min(regions.size, allowance);
    if (space->kind == REGION_OLD) {
        cards_set(space->top, regions.size, CARD_CLEAN);
    }
    return true;
}

void spaces_free_large(Region *first) {
    size_t length = regions_needed_for((size_t)(first->top - region_start(first)));
    spaces.large_bytes -= length << regions.shift;
    for (Region *region = first; region < first + length; region++) {
        region_assign(region, REGION_FREE, NULL);
    }
}
