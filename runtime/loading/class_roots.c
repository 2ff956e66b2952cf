// Lists the roots in class metadata as runs of references, so that a collection never looks at a class that has none.
#include "loading/class_roots.h"

#include <stdlib.h>

#include "base/fatal.h"
#include "classes/environment.h"
#include "contract/image.h"
#include "loading/runtime_classes.h"

enum { HELD_BLOCK_SIZE = 64, FIRST_CAPACITY = 256 };

typedef struct Run {
    Ref *first;
    unsigned count;
} Run;

// Guarded by the metadata lock, which no thread holds at a safepoint.
static Run *runs;
static size_t run_count;
static size_t run_capacity;
static Ref *next_held;
static unsigned held_left;

static void add_lasting(Ref *first, unsigned count) {
    if (run_count == run_capacity) {
        run_capacity = run_capacity ? 2 * run_capacity : FIRST_CAPACITY;
        Run *larger = realloc(runs, run_capacity * sizeof *runs);
        if (!larger) {
            fatal("out of memory");
        }
        runs = larger;
    }
    runs[run_count++] = (Run){first, count};
}

void class_roots_add(const Class *owner, Ref *first, unsigned count) {
    if (count == 0) {
        return;
    }
    ClassGroup *group = owner->group;
    environment_lock();
    if (group) {
        group->roots = arena_copy(group->arena, &(GroupRoots){first, count, group->roots}, sizeof(GroupRoots));
    } else {
        add_lasting(first, count);
    }
    environment_unlock();
}

static Ref *new_root(const Class *owner) {
    if (owner->group) {
        Ref *slot = ARENA_NEW(owner->group->arena, Ref, 1);
        class_roots_add(owner, slot, 1);
        return slot;
    }
    if (held_left == 0) {
        next_held = ARENA_NEW(&jvmc_boot_loader.arena, Ref, HELD_BLOCK_SIZE);
        held_left = HELD_BLOCK_SIZE;
        add_lasting(next_held, HELD_BLOCK_SIZE);
    }
    held_left--;
    return next_held++;
}

Ref *class_roots_hold(const Class *owner, Object *object) {
    environment_lock();
    Ref *slot = new_root(owner);
    *slot = ref_encode(object);
    environment_unlock();
    return slot;
}

// This waits for the first collection, because start-up should not touch every class. The image's mirrors never move.
static void add_image_statics(void) {
    static bool added;
    for (uint32_t i = 0; !added && i < jvmc_image.class_count; i++) {
        const Class *class = jvmc_image.classes[i];
        class_roots_add(class, (Ref *)class->statics, class->static_reference_count);
    }
    added = true;
}

void classes_visit_roots(RootVisitor *visitor) {
    add_image_statics();
    for (size_t i = 0; i < run_count; i++) {
        for (Ref *slot = runs[i].first; slot < runs[i].first + runs[i].count; slot++) {
            if (*slot) {
                visitor->visit_ref(visitor, slot);
            }
        }
    }
}
