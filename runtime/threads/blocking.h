// The operations of platform/lock.h for a thread that runs Java code. They wait inside a safe region, so they can
// collect, and so may whoever holds the lock. A lock that is taken this way must never be needed at a safepoint.
#pragma once

#include "platform/lock.h"

void lock_acquire_safely(Lock *lock);
void condition_wait_safely(Condition *condition, Lock *lock);

// As futex_wait in platform/futex.h.
bool futex_wait_safely(_Atomic uint32_t *word, uint32_t expected, int64_t deadline);
