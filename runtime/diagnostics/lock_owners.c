// Reads state words, monitors and the fields of java.util.concurrent's locks.
#include "diagnostics/lock_owners.h"

#include "contract/known.h"
#include "heap/heap.h"
#include "threads/monitor_table.h"
#include "threads/thread_object.h"

// The Thread.thin_lock of whoever holds the object's monitor, or 0.
static uint32_t lock_of(Object *object) {
    uint32_t state = object->state;
    if ((state & STATE_TAG_MASK) == STATE_INFLATED) {
        return monitor_inflate(object)->lock & ~(uint32_t)MONITOR_HAS_SLEEPERS;
    }
    return (state & STATE_TAG_MASK) == STATE_THIN ? thin_lock_owner(state) : 0;
}

typedef struct OwnerSearch {
    uint32_t lock;
    Thread *owner;
} OwnerSearch;

// A virtual thread can have its carrier's lock id.
static void match_owner(Thread *thread, void *context) {
    OwnerSearch *search = context;
    if (thread->thin_lock == search->lock && (!search->owner || thread->carrier)) {
        search->owner = thread;
    }
}

Thread *lock_monitor_owner(Object *object) {
    OwnerSearch search = {lock_of(object), NULL};
    if (search.lock) {
        threads_for_each(match_owner, &search);
    }
    return search.owner;
}

Object *lock_synchronizer_owner(Object *object) {
    // A closed image may lack the class.
    const Field *field = known_field(KNOWN_FIELD_SYNCHRONIZER_OWNER);
    bool is_ownable = field->owner && class_is_subtype(object_class(object), field->owner);
    return is_ownable ? heap_load(field_slot(object, field->offset)) : NULL;
}

uint32_t lock_entries(const Thread *thread, Object *object) {
    if (lock_of(object) != thread->thin_lock) {
        return 0;
    }
    uint32_t state = object->state;
    bool is_thin = (state & STATE_TAG_MASK) == STATE_THIN;
    return 1 + (is_thin ? (state & THIN_REENTRIES_MASK) / THIN_REENTRY : monitor_inflate(object)->reentries);
}

bool lock_is_parked_for(Thread *thread) {
    uint32_t status = thread_platform(thread)->waits.status;
    return status == THREAD_PARKED || status == THREAD_PARKED_TIMED;
}

Object *lock_awaited(Thread *thread) {
    if (lock_is_parked_for(thread)) {
        return heap_load(field_slot(thread->object, known_offset(KNOWN_FIELD_THREAD_PARK_BLOCKER)));
    }
    const Monitor *monitor = thread_platform(thread)->waits.monitor;
    return monitor ? monitor->object : NULL;
}
