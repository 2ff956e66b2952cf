// Traces the heap with a hash set of its own, so that it suits any collector.
#include "heap/traversal.h"

#include <stdlib.h>

#include "base/fatal.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "heap/worklist.h"

enum { FIRST_CAPACITY_SHIFT = 12 };

typedef struct Traversal {
    RootVisitor roots;
    Worklist pending;
    Ref *seen; // probed linearly, and at most half full
    unsigned shift;
    size_t count;
} Traversal;

static Ref *slot_for(const Traversal *traversal, Ref ref) {
    size_t mask = ((size_t)1 << traversal->shift) - 1;
    size_t index = (size_t)(ref * 0x9e3779b97f4a7c15U >> (64 - traversal->shift));
    while (traversal->seen[index] != 0 && traversal->seen[index] != ref) {
        index = (index + 1) & mask;
    }
    return &traversal->seen[index];
}

static void resize(Traversal *traversal, unsigned shift) {
    Ref *old = traversal->seen;
    size_t old_capacity = old ? (size_t)1 << traversal->shift : 0;
    traversal->shift = shift;
    traversal->seen = calloc((size_t)1 << shift, sizeof(Ref));
    if (!traversal->seen) {
        fatal("out of memory while looking through the heap");
    }
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i] != 0) {
            *slot_for(traversal, old[i]) = old[i];
        }
    }
    free(old);
}

static void reach(Traversal *traversal, Object *object) {
    Ref *slot = object ? slot_for(traversal, ref_encode(object)) : NULL;
    if (slot && *slot == 0) {
        *slot = ref_encode(object);
        worklist_push(&traversal->pending, object);
        if (++traversal->count > (size_t)1 << (traversal->shift - 1)) {
            resize(traversal, traversal->shift + 1);
        }
    }
}

static void reach_field(Ref *slot, void *traversal) {
    reach(traversal, heap_load(slot));
}

static void reach_root(RootVisitor *visitor, Object **slot) {
    reach((Traversal *)visitor, *slot);
}

static void reach_root_ref(RootVisitor *visitor, Ref *slot) {
    reach_field(slot, visitor);
}

static void traverse(bool follows_referents, void (*visit)(Object *object, void *context), void *context) {
    Traversal traversal = {.roots = {.visit = reach_root, .visit_ref = reach_root_ref}};
    resize(&traversal, FIRST_CAPACITY_SHIFT);
    roots_visit(&traversal.roots);
    slots_for_each_in_image(reach_field, &traversal);
    while (traversal.pending.count > 0) {
        Object *object = worklist_pop(&traversal.pending);
        visit(object, context);
        if (follows_referents) {
            slots_for_each(object, reach_field, &traversal);
        } else {
            slots_for_each_strong(object, reach_field, &traversal);
        }
    }
    free(traversal.seen);
    free((void *)traversal.pending.items);
}

void heap_for_each_live(void (*visit)(Object *object, void *context), void *context) {
    traverse(false, visit, context);
}

void heap_for_each_reachable(void (*visit)(Object *object, void *context), void *context) {
    traverse(true, visit, context);
}
