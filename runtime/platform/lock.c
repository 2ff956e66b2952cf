// A lock and a condition made from futexes.
#include "platform/lock.h"

#include <stdatomic.h>

#include "platform/futex.h"

enum { FREE, HELD, HELD_WITH_SLEEPERS };

bool lock_try_acquire(Lock *lock) {
    uint32_t expected = FREE;
    return atomic_compare_exchange_strong(&lock->word, &expected, HELD);
}

void lock_acquire(Lock *lock) {
    if (lock_try_acquire(lock)) {
        return;
    }
    while (atomic_exchange(&lock->word, HELD_WITH_SLEEPERS) != FREE) {
        futex_wait(&lock->word, HELD_WITH_SLEEPERS, FUTEX_FOREVER);
    }
}

void lock_release(Lock *lock) {
    if (atomic_exchange(&lock->word, FREE) == HELD_WITH_SLEEPERS) {
        futex_wake_one(&lock->word);
    }
}

void condition_wait(Condition *condition, Lock *lock) {
    uint32_t generation = atomic_load(&condition->generation);
    lock_release(lock);
    futex_wait(&condition->generation, generation, FUTEX_FOREVER);
    lock_acquire(lock);
}

void condition_broadcast(Condition *condition) {
    atomic_fetch_add(&condition->generation, 1);
    futex_wake_all(&condition->generation);
}
