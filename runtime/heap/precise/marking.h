// The loop that marks objects, for the full collection and for the concurrent cycle. Each has its own inlined copy.
//
// Objects pass from the worklist through a short queue, in which they are fetched into the cache. An object is marked
// when its slots are read, not when it is reached.
#pragma once

#include "heap/precise/concurrent/ledger.h"
#include "heap/precise/marks.h"
#include "heap/precise/parallel/team.h"
#include "heap/references.h"
#include "heap/roots.h"
#include "heap/slots.h"

#ifdef JVMC_BARE_METAL
enum { QUEUE_LENGTH = 1, ELEMENTS_PER_STEP = 32 }; // there is no cache to wait for, and little room for the worklist
#else
enum { QUEUE_LENGTH = 16, ELEMENTS_PER_STEP = 4096 };
#endif
enum { OBJECTS_PER_STEP = 256, SETTLED_CLASS_COUNT = HEAP_IS_TINY ? 1 : 512 };

typedef enum Marking {
    MARKING_ALONE,
    MARKING_IN_TEAM,
    MARKING_CONCURRENTLY, // only objects that the ledger covers, with every class taken to be alive
} Marking;

typedef struct Marker {
    RootVisitor roots;    // adds to `objects`
    Worklist objects;     // reached, and perhaps not marked yet
    Worklist array_rests; // pairs of a slot and the end of its array, so that a long array is taken in steps
    Worklist references;  // that it has marked and has yet to offer to heap/references.h
    const Class *settled_classes[SETTLED_CLASS_COUNT]; // their instances need not take the team's lock again
} Marker;

ALWAYS_INLINE void marker_reach(Marker *marker, Object *object, Marking marking) {
    if (marking == MARKING_CONCURRENTLY ? ledger_covers(object) : regions_contain(object)) {
        worklist_push(&marker->objects, object);
    }
}

ALWAYS_INLINE void marker_reach_elements(Marker *marker, Ref *slot, Ref *end, Marking marking) {
    if (end - slot > ELEMENTS_PER_STEP) {
        worklist_push(&marker->array_rests, slot + ELEMENTS_PER_STEP);
        worklist_push(&marker->array_rests, end);
        end = slot + ELEMENTS_PER_STEP;
    }
    for (; slot < end; slot++) {
        marker_reach(marker, heap_load(slot), marking);
    }
}

ALWAYS_INLINE void marker_reach_referent(Marker *marker, Object *reference, Marking marking) {
    Object *referent = heap_load(slots_referent(reference));
    bool is_strong = false;
    if (marking == MARKING_CONCURRENTLY) {
        // The remark looks again even at a null referent: the constructor may not have run yet.
        is_strong = !references_gather(&marker->references, reference);
    } else if (regions_contain(referent) && !marks_test_as(referent, marking == MARKING_IN_TEAM)) {
        is_strong = marking == MARKING_IN_TEAM ? !references_gather(&marker->references, reference)
                                               : !references_discover(reference);
    }
    if (is_strong) {
        marker_reach(marker, referent, marking);
    }
}

static inline void marker_keep_groups(Marker *marker, Object *object, const Class *class) {
    const Class **settled = &marker->settled_classes[class->hash % SETTLED_CLASS_COUNT];
    if (*settled != class) {
        team_lock();
        *settled = roots_mark_kept_by(object, &marker->roots) ? *settled : class;
        team_unlock();
    }
}

ALWAYS_INLINE void marker_mark(Marker *marker, Object *object, Marking marking) {
    if (marks_test_as(object, marking == MARKING_IN_TEAM)) {
        return;
    }
    const Class *class = object_class(object);
    size_t size = region_kind_at(object) == REGION_LARGE ? OBJECT_ALIGNMENT : object_size(object);
    if (!marks_claim(object, size, marking == MARKING_IN_TEAM)) {
        return;
    }
    if (marking == MARKING_CONCURRENTLY) {
        ledger_at(object)->marked_bytes += (uint32_t)size;
    } else if (!HEAP_IS_TINY && (class->flags & CLASS_KEEPS_GROUPS)) {
        marker_keep_groups(marker, object, class);
    }
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        marker_reach_elements(marker, element_slot(object, 0), element_slot(object, array_length(object)), marking);
        return;
    }
    const uint32_t *offsets = class->reference_offsets;
    for (unsigned i = 0, count = class->reference_count; i < count; i++) {
        marker_reach(marker, heap_load(field_slot(object, offsets[i])), marking);
    }
    if (class->strength != STRENGTH_NONE) {
        marker_reach_referent(marker, object, marking);
    }
}

// Does some microseconds of marking. Returns false if there was none to do.
ALWAYS_INLINE bool marker_step(Marker *marker, Marking marking) {
    if (marker->objects.count == 0) {
        if (marker->array_rests.count == 0) {
            return false;
        }
        Ref *end = worklist_pop(&marker->array_rests);
        marker_reach_elements(marker, worklist_pop(&marker->array_rests), end, marking);
    }
    Object *queue[QUEUE_LENGTH];
    for (size_t entered = 0, left = 0;; left++) {
        while (marker->objects.count > 0 && entered - left < QUEUE_LENGTH &&
               (HEAP_IS_TINY || entered < OBJECTS_PER_STEP)) {
            Object *object = worklist_pop(&marker->objects);
            __builtin_prefetch(object);
            __builtin_prefetch(block_of(object), 1);
            queue[entered++ % QUEUE_LENGTH] = object;
        }
        if (left == entered) {
            return true;
        }
        marker_mark(marker, queue[left % QUEUE_LENGTH], marking);
    }
}
