// Carries out a planned compaction. Forwarding needs only the mark table, so one pass both corrects and moves.
#include <string.h>

#include "heap/precise/cards.h"
#include "heap/precise/full.h"
#include "heap/precise/marks.h"
#include "heap/precise/parallel/compaction.h"
#include "heap/precise/spaces.h"
#include "heap/roots.h"
#include "heap/slots.h"

ALWAYS_INLINE void correct_slot(Ref *slot, void *context) {
    (void)context;
    Object *object = ref_decode(*slot);
    if (regions_contain(object)) {
        *slot = ref_encode(marks_forward(object));
    }
}

static void visit_root(RootVisitor *visitor, Object **slot) {
    (void)visitor;
    if (regions_contain(*slot)) {
        *slot = marks_forward(*slot);
    }
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    (void)visitor;
    correct_slot(slot, NULL);
}

static Object *survivor(const WeakVisitor *visitor, Object *object) {
    (void)visitor;
    if (!regions_contain(object)) {
        return object;
    }
    return marks_test(object) ? marks_forward(object) : NULL;
}

// Corrects a run of adjacent live objects that is to move by `distance`, and returns its end. The run ends where the
// next object is dead or goes elsewhere.
static char *correct_run(char *object, const char *top, ptrdiff_t distance) {
    const Block *block = block_of(object);
    do {
        size_t size = object_size((Object *)object);
        slots_for_each((Object *)object, correct_slot, NULL);
        cards_note_object(object + distance, size);
        object += size;
    } while (object < top && block_of(object) == block && marks_test((Object *)object));
    return object;
}

void full_compact_small(const Region *region, bool moves) {
    char *end = region_start(region);
    while (end < region->top) {
        char *start = marks_next(end, region->top);
        if (region->pins > 0) {
            cards_fill_gap(end, start);
        }
        if (start == region->top) {
            return;
        }
        char *destination = (char *)marks_forward((Object *)start);
        end = correct_run(start, region->top, destination - start);
        if (destination != start && moves) {
            memmove(destination, start, (size_t)(end - start));
        }
    }
}

// A run of live words stays in one piece, except where its destination's region is full.
void full_move_small(const Region *region) {
    for (char *start = marks_next(region_start(region), region->top); start < region->top;) {
        char *destination = (char *)marks_forward((Object *)start);
        size_t size = size_min((size_t)(marks_next_gap(start, region->top) - start),
                               (size_t)(region_of(destination)->next_top - destination));
        if (destination != start) {
            memmove(destination, start, size);
        }
        start = marks_next(start + size, region->top);
    }
}

void full_correct_part(Object *object, char *start, char *end) {
    slots_for_each_in_part(object, start, end, correct_slot, NULL);
}

static void compact_large(const Region *region) {
    Object *object = (Object *)region_start(region);
    if (!marks_test(object)) {
        return;
    }
    slots_for_each(object, correct_slot, NULL);
    if (marks_forward(object) != object) {
        memmove(marks_forward(object), object, object_size(object));
    }
}

static void rebuild_spaces(void) {
    space_reset(&spaces.eden, REGION_EDEN, 0);
    space_reset(&spaces.survivor, REGION_TO_SPACE, 0);
    space_reset(&spaces.old, REGION_OLD, SIZE_MAX);
    spaces.large_bytes = 0;
    Region *emptiest = NULL;
    for (Region *region = regions.table; region < regions_end(); region++) {
        region_assign(region, region->next_kind, region->next_top);
        if (region->next_kind == REGION_OLD) {
            spaces.old.closed_bytes += (size_t)(region->top - region_start(region));
            if (!emptiest || region_end(region) - region->top > region_end(emptiest) - emptiest->top) {
                emptiest = region;
            }
        } else if (region->next_kind != REGION_FREE) {
            spaces.large_bytes += regions.size;
        }
        region->next_kind = REGION_FREE;
    }
    if (emptiest) {
        spaces.old.open = emptiest;
        spaces.old.top = emptiest->top;
        spaces.old.end = region_end(emptiest);
        spaces.old.closed_bytes -= (size_t)(emptiest->top - region_start(emptiest));
    }
}

static void compact_alone(void) {
    for (const Region *region = regions.table; region < regions_end(); region++) {
        RegionKind kind = region_kind(region);
        if (kind == REGION_LARGE) {
            compact_large(region);
        } else if (region_kind_holds_small(kind)) {
            full_compact_small(region, true);
        }
    }
}

void full_compact(Compaction compaction) {
    roots_visit(&(RootVisitor){visit_root, visit_root_ref});
    slots_for_each_in_image(correct_slot, NULL);
    if (compaction == COMPACT_EVERYTHING || !full_wants_helpers() || !compaction_run_on_team()) {
        compact_alone();
    }
    roots_sweep_weak(&(WeakVisitor){.survivor = survivor});
    rebuild_spaces();
    cards_clean_heap();
    marks_clear();
}
