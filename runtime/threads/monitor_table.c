// Gives objects monitors and takes them back. Monitors lie in chunks of doubling size, so they never move.
#include "threads/monitor_table.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/fatal.h"
#include "platform/lock.h"
#include "threads/monitor.h"
#include "threads/safepoint.h"

// Chunk n holds the indices whose highest bit is bit n.
enum { FIRST_CHUNK = 4, CHUNK_LIMIT = 32 - STATE_PAYLOAD_SHIFT };

enum { TOLERATED_IDLE = 1 << 14 };

static Lock table_lock;
static Monitor *chunks[CHUNK_LIMIT];
static unsigned next_chunk = FIRST_CHUNK;
static Monitor *free_monitors;
static Monitor *used_monitors;
static size_t used_count;
static size_t used_limit = TOLERATED_IDLE;
static _Atomic bool is_crowded;

static Monitor *monitor_of_state(uint32_t state) {
    uint32_t index = state >> STATE_PAYLOAD_SHIFT;
    unsigned chunk = 31 - (unsigned)__builtin_clz(index);
    return &chunks[chunk][index - (1U << chunk)];
}

static void add_chunk(void) {
    uint32_t size = 1U << next_chunk;
    Monitor *chunk = next_chunk < CHUNK_LIMIT ? calloc(size, sizeof(Monitor)) : NULL;
    if (!chunk) {
        fatal("out of memory for monitors");
    }
    chunks[next_chunk++] = chunk;
    for (uint32_t i = 0; i < size; i++) {
        chunk[i].index = size + i;
        chunk[i].next = i + 1 < size ? &chunk[i + 1] : NULL;
    }
    free_monitors = chunk;
}

// Does nothing if the state word has changed, as it does when the thin lock's owner leaves.
static void try_inflate(Object *object, uint32_t state) {
    if (!free_monitors) {
        add_chunk();
    }
    Monitor *monitor = free_monitors;
    bool thin = (state & STATE_TAG_MASK) == STATE_THIN;
    atomic_store_explicit(&monitor->lock, thin ? thin_lock_owner(state) : 0, memory_order_relaxed);
    atomic_store_explicit(&monitor->hash, thin ? 0 : state >> STATE_PAYLOAD_SHIFT, memory_order_relaxed);
    monitor->reentries = thin ? (state & THIN_REENTRIES_MASK) >> STATE_PAYLOAD_SHIFT : 0;
    monitor->object = object;
    uint32_t inflated = monitor->index << STATE_PAYLOAD_SHIFT | (state & STATE_AGE_MASK) | STATE_INFLATED;
    if (!atomic_compare_exchange_strong(&object->state, &state, inflated)) {
        return;
    }
    free_monitors = monitor->next;
    monitor->next = used_monitors;
    used_monitors = monitor;
    if (++used_count > used_limit) {
        atomic_store_explicit(&is_crowded, true, memory_order_relaxed);
    }
}

Monitor *monitor_inflate(Object *object) {
    uint32_t state = atomic_load_explicit(&object->state, memory_order_acquire);
    while ((state & STATE_TAG_MASK) != STATE_INFLATED) {
        lock_acquire(&table_lock);
        try_inflate(object, state);
        lock_release(&table_lock);
        state = atomic_load_explicit(&object->state, memory_order_acquire);
    }
    return monitor_of_state(state);
}

static void free_monitors_if(bool (*is_done)(Monitor *monitor, const void *context), const void *context) {
    for (Monitor **link = &used_monitors; *link;) {
        Monitor *monitor = *link;
        if (is_done(monitor, context)) {
            *link = monitor->next;
            monitor->next = free_monitors;
            free_monitors = monitor;
            used_count--;
        } else {
            link = &monitor->next;
        }
    }
}

static bool deflate_if_idle(Monitor *monitor, __attribute__((unused)) const void *context) {
    if (monitor->lock || monitor->users) {
        return false;
    }
    _Atomic uint32_t *state = &monitor->object->state;
    atomic_store_explicit(state, monitor->hash << STATE_PAYLOAD_SHIFT | (*state & STATE_AGE_MASK),
                          memory_order_relaxed);
    return true;
}

void monitors_deflate_idle(void) {
    free_monitors_if(deflate_if_idle, NULL);
    used_limit = 2 * used_count + TOLERATED_IDLE;
}

void monitors_trim(void) {
    if (atomic_load_explicit(&is_crowded, memory_order_relaxed) && atomic_exchange(&is_crowded, false)) {
        safepoint_begin();
        safepoint_end();
    }
}

// A user keeps the object alive, but an owner that will never leave need not.
static bool follow_object(Monitor *monitor, const void *context) {
    const WeakVisitor *visitor = context;
    monitor->object = visitor->survivor(visitor, monitor->object);
    return monitor->object == NULL;
}

void monitors_sweep(const WeakVisitor *visitor) {
    free_monitors_if(follow_object, visitor);
}
