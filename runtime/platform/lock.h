// A lock and a condition for C code. Both are ready when zeroed, need no cleaning up, and keep errno.
//
// These know nothing of safepoints: use them as they are only where no holder of the lock can collect or wait for Java
// code. Otherwise use the variants in threads/blocking.h.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Not reentrant.
typedef struct Lock {
    _Atomic uint32_t word;
} Lock;

typedef struct Condition {
    _Atomic uint32_t generation;
} Condition;

void lock_acquire(Lock *lock);
bool lock_try_acquire(Lock *lock);
void lock_release(Lock *lock);

// Releases the lock, sleeps, and acquires it again. It can return with no broadcast, so call it in a loop.
void condition_wait(Condition *condition, Lock *lock);
void condition_broadcast(Condition *condition);
