// The copying that a young collection does, on one worker or on many. Only young.c uses this.
//
// It goes depth first, which keeps an object near those that it refers to. A copied object's class word becomes
// FORWARDED and its state word the copy's Ref.
#pragma once

#include "heap/precise/concurrent/ledger.h"
#include "heap/precise/parallel/plots.h"
#include "heap/precise/parallel/team.h"
#include "heap/precise/young.h"
#include "heap/slots.h"

enum { FORWARDED = 1 }; // no class has this address

// What one worker has.
typedef struct Copier {
    // Slots that still refer to the from-space, whose targets are being fetched into the cache while they wait.
    Worklist slots;
    unsigned tenuring_threshold;
    YoungResult result;
    Worker *worker;       // NULL while it is alone, and copies straight into the spaces
    ptrdiff_t solo_steps; // it calls for help when these run out
    Plot survivor;
    Plot old;
    Plot single;
    Worklist references; // that it has discovered in a team
    Worklist shaded;     // for the concurrent cycle
} Copier;

// Set once an object has found no room. From then on a team copies nothing.
extern _Atomic bool copying_has_failed;

// Returns where an object of the from-space now is. Its slots may still be queued.
Object *copier_evacuate(Copier *copier, Object *object);

// Copies all that the queued slots lead to, less what other workers steal.
void copier_drain(Copier *copier);

// `observes` says that the concurrent cycle must hear of the object's references to old objects.
void copier_queue_object(Copier *copier, Object *object, const Class *class);
void copier_queue_referent(Copier *copier, Object *reference, bool observes);

// This is young.c's, which knows the helpers' job.
void young_recruit(void);

static inline bool copier_is_in_team(const Copier *copier) {
    return !HEAP_IS_TINY && copier->worker;
}

// A step is about the work of copying a small object.
ALWAYS_INLINE void copier_count_steps(Copier *copier, size_t steps) {
    if (HEAP_IS_TINY) {
        return;
    }
    copier->solo_steps -= (ptrdiff_t)steps;
    if (__builtin_expect(copier->solo_steps < 0, 0)) {
        young_recruit();
    }
}

static inline bool is_in_from_space(const Object *object) {
    return region_kind_at(object) >= REGION_SURVIVOR;
}

static inline Object *forwarded_copy(const Object *object) {
    return ref_decode(atomic_load_explicit(&object->state, memory_order_relaxed));
}

// The caller has reserved room for the slot.
ALWAYS_INLINE void copier_queue(Copier *copier, Ref *slot, bool observes) {
    Object *target = ref_decode(*slot);
    if (is_in_from_space(target)) {
        __builtin_prefetch(target, 1);
        copier->slots.items[copier->slots.count++] = slot;
    } else if (observes) {
        ledger_observe(slot, target, &copier->shaded);
    }
}

static inline void copier_queue_elements(Copier *copier, Ref *first, Ref *end, bool observes) {
    worklist_reserve(&copier->slots, (size_t)(end - first));
    while (end > first) {
        copier_queue(copier, --end, observes);
    }
}
