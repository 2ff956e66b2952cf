// The set of live threads, for the files of threads/.
#pragma once

#include "platform/lock.h"
#include "threads/thread.h"

// Guards the set. A safepoint holds it from beginning to end, so a running thread takes it with lock_acquire_safely.
extern Lock registry_lock;

// Adds a blank thread, which is inside a safe region and has its own lock id. Can collect. Returns NULL if there is no
// memory or no id left.
Thread *registry_add(bool daemon);

// Takes a thread out of the set, after which it must not be touched. Can collect.
void registry_remove(Thread *thread);

// Makes a continuation's Thread the current one, with its carrier in a safe region, or else the reverse. Can collect
// before it does.
void registry_switch(Thread *thread, bool mounts);

// Waits until the calling thread is the only one that is not a daemon. Can collect.
void registry_await_others(void);

typedef struct ThreadCensus {
    uint32_t started;
    uint32_t live;
    uint32_t peak;
} ThreadCensus;

// Can collect.
ThreadCensus registry_census(bool reset_peak);
