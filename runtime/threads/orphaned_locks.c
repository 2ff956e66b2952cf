#include "threads/orphaned_locks.h"

#include <limits.h>
#include <string.h>

#include "classes/class.h"
#include "contract/image.h"
#include "heap/roots.h"
#include "heap/traversal.h"
#include "threads/lock_ids.h"
#include "threads/monitor_table.h"
#include "threads/safepoint.h"

enum { TOLERATED_ORPHANS = LOCK_ID_LIMIT / 8 };

// These change only at a safepoint.
static uint8_t orphans[LOCK_ID_LIMIT / CHAR_BIT];
static uint32_t orphan_count;

static bool is_orphan(uint32_t number) {
    return orphans[number / CHAR_BIT] >> number % CHAR_BIT & 1;
}

void orphaned_locks_add(uint32_t number) {
    orphans[number / CHAR_BIT] |= (uint8_t)(1 << number % CHAR_BIT);
    orphan_count++;
}

// A thin state word and a monitor's lock have the owner's number in the same bits.
static void disown(Object *object, __attribute__((unused)) void *context) {
    uint32_t tag = object->state & STATE_TAG_MASK;
    _Atomic uint32_t *lock = tag == STATE_INFLATED ? &monitor_inflate(object)->lock : &object->state;
    if (tag != STATE_UNLOCKED && is_orphan(lock_id_number(*lock))) {
        *lock &= (1U << STATE_OWNER_SHIFT) - 1;
    }
}

static Object *disown_weakly_held(__attribute__((unused)) const WeakVisitor *visitor, Object *object) {
    disown(object, NULL);
    return object;
}

static void disown_all(void) {
    heap_for_each_reachable(disown, NULL);
    roots_sweep_weak(&(WeakVisitor){.survivor = disown_weakly_held});
    for (char *next = jvmc_image.objects; next < jvmc_image.objects_end; next += object_size((Object *)next)) {
        disown((Object *)next, NULL);
    }
}

void orphaned_locks_reclaim(void) {
    if (orphan_count <= TOLERATED_ORPHANS) {
        return;
    }
    safepoint_begin();
    // Another thread may have come first.
    if (orphan_count > TOLERATED_ORPHANS) {
        disown_all();
        for (uint32_t number = LOCK_ID_LIMIT - 1; number > 0; number--) {
            if (is_orphan(number)) {
                lock_id_return(lock_id_of_number(number));
            }
        }
        memset(orphans, 0, sizeof orphans);
        orphan_count = 0;
    }
    safepoint_end();
}
