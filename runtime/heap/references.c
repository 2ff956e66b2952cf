// Decides the fate of references in the order that java.lang.ref specifies: soft and weak, final, phantom.
#include "heap/references.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "heap/collector.h"
#include "heap/limits.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "platform/futex.h"
#include "threads/safepoint.h"

// An unused soft referent lives this long for each free megabyte, as on HotSpot.
enum { SOFT_MILLISECONDS_PER_MEGABYTE = 1000, NANOSECONDS_PER_MILLISECOND = 1000000 };

static Worklist discovered[STRENGTH_PHANTOM + 1];
static Worklist finalizable;

static int64_t clock_origin;
static int64_t oldest_kept_soft; // a soft referent that was last used before this time is treated as weak

static Object *pending;
static _Atomic uint32_t pending_signal;

void (*references_wake_handler)(void);

static Ref *slot_of(Object *reference, KnownField field) {
    return field_slot(reference, known_offset(field));
}

static void *static_address(KnownField id) {
    const Field *field = known_field(id);
    return field->owner->statics + field->offset;
}

void references_initialize(void) {
    clock_origin = futex_now();
    roots_add_global(&pending);
}

// SoftReference.get stamps its object with this clock, which only collections advance.
void references_begin(bool clear_all_soft) {
    int64_t *clock = static_address(KNOWN_FIELD_SOFT_REFERENCE_CLOCK);
    int64_t free_megabytes = (int64_t)(size_less(heap_limits.maximum, collector_used_bytes()) / MEGABYTE);
    oldest_kept_soft = clear_all_soft ? INT64_MAX : *clock - free_megabytes * SOFT_MILLISECONDS_PER_MEGABYTE;
    *clock = (futex_now() - clock_origin) / NANOSECONDS_PER_MILLISECOND;
}

// A final reference keeps its referent when it is notified, and is told from an active one by its `next`.
static bool is_notified_final(Object *reference) {
    return heap_load(slot_of(reference, KNOWN_FIELD_REFERENCE_NEXT)) != NULL;
}

bool references_hold_strongly(Object *reference) {
    Strength strength = object_class(reference)->strength;
    if (strength == STRENGTH_SOFT) {
        return FIELD(int64_t, reference, known_offset(KNOWN_FIELD_SOFT_REFERENCE_TIMESTAMP)) >= oldest_kept_soft;
    }
    return strength == STRENGTH_FINAL && is_notified_final(reference);
}

bool references_gather(Worklist *gathered, Object *reference) {
    if (references_hold_strongly(reference)) {
        return false;
    }
    worklist_push(gathered, reference);
    return true;
}

bool references_discover(Object *reference) {
    return references_gather(&discovered[object_class(reference)->strength], reference);
}

void references_hand_in(Worklist *gathered) {
    while (gathered->count > 0) {
        references_discover(worklist_pop(gathered));
    }
    free((void *)gathered->items);
    *gathered = (Worklist){0};
}

static void add_to_pending(Object *reference) {
    const Object *no_queue = heap_load(static_address(KNOWN_FIELD_REFERENCE_QUEUE_NULL));
    if (heap_load(slot_of(reference, KNOWN_FIELD_REFERENCE_QUEUE)) != no_queue) {
        heap_store(slot_of(reference, KNOWN_FIELD_REFERENCE_DISCOVERED), pending);
        pending = reference;
    }
}

// Follows a referent that tracing reached. Returns true if it did not.
static bool lost_referent(Object *reference, const ReferenceTracer *tracer) {
    Object *referent = heap_load(slots_referent(reference));
    if (!referent) {
        return false; // it was discovered twice
    }
    referent = tracer->reached(referent);
    if (referent) {
        heap_store(slots_referent(reference), referent);
    }
    return !referent;
}

static void clear_lost(Strength strength, const ReferenceTracer *tracer) {
    Worklist *list = &discovered[strength];
    while (list->count > 0) {
        Object *reference = worklist_pop(list);
        if (lost_referent(reference, tracer)) {
            heap_store(slots_referent(reference), NULL);
            add_to_pending(reference);
        }
    }
    worklist_reset(list);
}

// All are judged before any is revived, so that objects which die together are finalized together.
static void revive_finalizable(const ReferenceTracer *tracer) {
    Worklist *list = &discovered[STRENGTH_FINAL];
    while (list->count > 0) {
        Object *reference = worklist_pop(list);
        if (!is_notified_final(reference) && lost_referent(reference, tracer)) {
            heap_store(slot_of(reference, KNOWN_FIELD_REFERENCE_NEXT), reference);
            add_to_pending(reference);
            worklist_push(&finalizable, reference);
        }
    }
    worklist_reset(list);
    while (finalizable.count > 0) {
        tracer->trace(slots_referent(worklist_pop(&finalizable)));
    }
    worklist_reset(&finalizable);
}

void references_process(const ReferenceTracer *tracer) {
    // What is revived can hold more references.
    while (discovered[STRENGTH_SOFT].count + discovered[STRENGTH_WEAK].count + discovered[STRENGTH_FINAL].count > 0) {
        clear_lost(STRENGTH_SOFT, tracer);
        clear_lost(STRENGTH_WEAK, tracer);
        revive_finalizable(tracer);
    }
    clear_lost(STRENGTH_PHANTOM, tracer);
    if (pending) {
        pending_signal++;
        futex_wake_all(&pending_signal);
        if (references_wake_handler) {
            references_wake_handler();
        }
    }
}

bool references_are_pending(void) {
    return pending != NULL;
}

Object *references_take_pending(void) {
    Object *list = pending;
    pending = NULL;
    return list;
}

void references_wait_for_pending(void) {
    while (!pending) {
        uint32_t signal = pending_signal;
        safe_region_enter();
        futex_wait(&pending_signal, signal, FUTEX_FOREVER);
        safe_region_leave();
    }
}
