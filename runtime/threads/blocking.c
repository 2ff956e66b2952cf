// Waits for locks, conditions and words of memory without holding up a safepoint.
#include "threads/blocking.h"

#include "platform/futex.h"
#include "threads/safepoint.h"

void lock_acquire_safely(Lock *lock) {
    if (lock_try_acquire(lock)) {
        return;
    }
    safe_region_enter();
    lock_acquire(lock);
    safe_region_leave();
}

void condition_wait_safely(Condition *condition, Lock *lock) {
    safe_region_enter();
    condition_wait(condition, lock);
    safe_region_leave();
}

bool futex_wait_safely(_Atomic uint32_t *word, uint32_t expected, int64_t deadline) {
    safe_region_enter();
    bool in_time = futex_wait(word, expected, deadline);
    safe_region_leave();
    return in_time;
}
