// Sleeping on a word of memory, from which every lock and wait of the runtime is built. All of these keep errno.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FUTEX_FOREVER INT64_MAX

// Nanoseconds on the monotonic clock that deadlines refer to.
int64_t futex_now(void);

// Sleeps if the word holds `expected`, until a wake or the deadline, or for no reason. False once the deadline is past.
bool futex_wait(_Atomic uint32_t *word, uint32_t expected, int64_t deadline);

// The word may have been freed: at worst some other sleeper then wakes for no reason.
void futex_wake_one(_Atomic uint32_t *word);
void futex_wake_all(_Atomic uint32_t *word);
