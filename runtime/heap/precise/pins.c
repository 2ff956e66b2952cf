// Counts the pins of each region, and lists the objects. There are few at a time.
#include "heap/precise/pins.h"

#include "heap/collector.h"
#include "heap/precise/regions.h"
#include "platform/lock.h"

Worklist pinned_objects;
static Lock pins_lock; // its holders are outside a safe region, so a collection needs no lock

static void **find_pin(const Object *object) {
    for (size_t i = pinned_objects.count; i > 0; i--) {
        if (pinned_objects.items[i - 1] == object) {
            return &pinned_objects.items[i - 1];
        }
    }
    return NULL;
}

bool pins_hold(const Object *object) {
    return region_of(object)->pins > 0 && find_pin(object);
}

void collector_pin(Object *object) {
    if (regions_contain(object)) {
        lock_acquire(&pins_lock);
        worklist_push(&pinned_objects, object);
        region_of(object)->pins++;
        lock_release(&pins_lock);
    }
}

void collector_unpin(Object *object) {
    lock_acquire(&pins_lock);
    void **pin = find_pin(object);
    if (pin) {
        void *last = worklist_pop(&pinned_objects);
        *pin = last;
        region_of(object)->pins--;
    }
    lock_release(&pins_lock);
}
