// Marks the heap. Objects pass from the worklist through a short queue, in which they are fetched into the cache.
#include "heap/precise/full.h"
#include "heap/precise/marks.h"
#include "heap/references.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "heap/worklist.h"

#ifdef JVMC_BARE_METAL
enum { QUEUE_LENGTH = 1, ELEMENTS_PER_STEP = 32 }; // there is no cache to wait for, and little room for the worklist
#else
enum { QUEUE_LENGTH = 8, ELEMENTS_PER_STEP = 1024 };
#endif

static Worklist objects;     // reached, and perhaps not marked yet
static Worklist array_rests; // pairs of a slot and the end of its array, so that a long array is taken in steps

static bool needs_marking(const Object *object) {
    return regions_contain(object) && !marks_test(object);
}

ALWAYS_INLINE void reach_slot(Ref *slot, void *context) {
    (void)context;
    Object *object = ref_decode(*slot);
    if (regions_contain(object)) {
        worklist_push(&objects, object);
    }
}

static void visit_root(RootVisitor *visitor, Object **slot) {
    (void)visitor;
    if (regions_contain(*slot)) {
        worklist_push(&objects, *slot);
    }
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    (void)visitor;
    reach_slot(slot, NULL);
}

static RootVisitor root_marker = {visit_root, visit_root_ref};

static void reach_elements(Ref *slot, Ref *end) {
    if (end - slot > ELEMENTS_PER_STEP) {
        worklist_push(&array_rests, slot + ELEMENTS_PER_STEP);
        worklist_push(&array_rests, end);
        end = slot + ELEMENTS_PER_STEP;
    }
    for (; slot < end; slot++) {
        reach_slot(slot, NULL);
    }
}

ALWAYS_INLINE void mark(Object *object) {
    if (marks_test(object)) {
        return;
    }
    const Class *class = object_class(object);
    marks_set(object, region_kind_at(object) == REGION_LARGE ? OBJECT_ALIGNMENT : object_size(object));
    if (class->flags & CLASS_KEEPS_GROUPS) {
        roots_mark_kept_by(object, &root_marker);
    }
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        reach_elements(element_slot(object, 0), element_slot(object, array_length(object)));
        return;
    }
    slots_for_each_strong(object, reach_slot, NULL);
    if (class->strength != STRENGTH_NONE) {
        Ref *referent = slots_referent(object);
        if (needs_marking(ref_decode(*referent)) && !references_discover(object)) {
            reach_slot(referent, NULL);
        }
    }
}

static void mark_reached(void) {
    Object *queue[QUEUE_LENGTH];
    size_t entered = 0;
    size_t left = 0;
    while (objects.count > 0 || left < entered) {
        while (objects.count > 0 && entered - left < QUEUE_LENGTH) {
            Object *object = worklist_pop(&objects);
            __builtin_prefetch(object);
            __builtin_prefetch(block_of(object), 1);
            queue[entered++ % QUEUE_LENGTH] = object;
        }
        mark(queue[left++ % QUEUE_LENGTH]);
    }
}

static void drain(void) {
    mark_reached();
    while (array_rests.count > 0) {
        Ref *end = worklist_pop(&array_rests);
        reach_elements(worklist_pop(&array_rests), end);
        mark_reached();
    }
}

static Object *reached(Object *object) {
    return needs_marking(object) ? NULL : object;
}

static void trace(Ref *slot) {
    reach_slot(slot, NULL);
    drain();
}

void full_mark(void) {
    roots_begin_marking(&root_marker);
    slots_for_each_in_image(reach_slot, NULL);
    drain();
    references_process(&(ReferenceTracer){reached, trace});
    roots_end_marking();
    worklist_reset(&objects);
    worklist_reset(&array_rests);
}
