// A dead object may refer to a region that the remark has freed, so it must go before its mark bits do.
#include "heap/precise/concurrent/scrub.h"

#include "heap/precise/concurrent/ledger.h"
#include "heap/slots.h"

#define BYTES_PER_STEP (32 * KILOBYTE)

static const Region *region;
static const Region *last_region; // the program's threads move regions_end
static char *next;
static bool ranks_cards;

void scrub_begin(bool has_candidates) {
    for (region = regions.table; region < regions_end(); region++) {
        if (region_kind_starts_old(region_kind(region))) {
            ledger_of(region)->scrub_top = region->top;
        }
    }
    last_region = regions_end();
    region = regions.table;
    next = region_start(region);
    ranks_cards = has_candidates;
}

ALWAYS_INLINE void remember(Ref *slot, void *context) {
    (void)context;
    ledger_remember(slot, heap_load(slot));
}

static void scrub_small(const Ledger *ledger, const char *end) {
    while (next < end) {
        Object *object = (Object *)next;
        if (ledger_is_unmarked(object)) {
            next = marks_next(next, ledger->mark_top);
            cards_fill_gap((char *)object, next);
            continue;
        }
        if (ranks_cards) {
            slots_for_each(object, remember, NULL);
        }
        next += object_size(object);
    }
}

static void scrub_large(const Ledger *ledger, char *end) {
    Object *object = (Object *)region_start(region);
    if (ranks_cards && object_class(object)->kind != CLASS_PRIMITIVE_ARRAY) {
        slots_for_each_in_part(object, next, end, remember, NULL);
        next = end;
    } else {
        next = ledger->scrub_top;
    }
}

bool scrub_step(void) {
    if (region == last_region) {
        return false;
    }
    Ledger *ledger = ledger_of(region);
    if (ledger->scrub_top) {
        char *end = next + size_min((size_t)(ledger->scrub_top - next), BYTES_PER_STEP);
        if (region_kind(region) == REGION_LARGE) {
            scrub_large(ledger, end);
        } else {
            scrub_small(ledger, end);
        }
        if (next < ledger->scrub_top) {
            return true;
        }
        if (ledger->marked_bytes > 0) {
            marks_clear_region(region);
        }
        *ledger = (Ledger){.rank = ledger->rank};
    }
    next = region_start(++region);
    return true;
}
