// Gives objects random identity hashes, which their state words or their monitors keep.
#include <stdatomic.h>

#include "threads/monitor.h"
#include "threads/monitor_table.h"

// Marsaglia's xorshift, cut to the size of a payload. Never 0.
static uint32_t next_hash(void) {
    uint32_t bits = current_thread->hash_state;
    do {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
    } while (bits >> STATE_PAYLOAD_SHIFT == 0);
    current_thread->hash_state = bits;
    return bits >> STATE_PAYLOAD_SHIFT;
}

int32_t identity_hash(Object *object) {
    uint32_t state = atomic_load_explicit(&object->state, memory_order_relaxed);
    if ((state & ~(uint32_t)STATE_AGE_MASK) == 0) {
        uint32_t hash = next_hash();
        if (atomic_compare_exchange_strong(&object->state, &state, state | hash << STATE_PAYLOAD_SHIFT)) {
            return (int32_t)hash;
        }
    }
    if ((state & STATE_TAG_MASK) == STATE_UNLOCKED) {
        return (int32_t)(state >> STATE_PAYLOAD_SHIFT);
    }
    Monitor *monitor = monitor_inflate(object);
    uint32_t none = 0;
    if (atomic_load(&monitor->hash) == none) {
        atomic_compare_exchange_strong(&monitor->hash, &none, next_hash());
    }
    uint32_t hash = atomic_load(&monitor->hash);
    monitors_trim();
    return (int32_t)hash;
}
