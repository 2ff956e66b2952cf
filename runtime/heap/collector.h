// What a collector provides to heap/*.c. An executable links exactly one: heap/precise/ or heap/boehm/. The rest of the
// runtime uses heap/heap.h, and compiled code contract/fast_paths.h.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "classes/class.h"
#include "heap/log.h"
#include "options/options.h"
#include "threads/thread.h"

void collector_initialize(void);

// The mode that the options or the machine have chosen, which is never COLLECTOR_DEFAULT.
CollectorMode collector_mode(void);

// Says that a thread which allocates has started (1) or ended (-1).
void collector_count_threads(int change);

// Returns `size` zeroed bytes for an object of `class`, when the thread's buffer has no room for it. Can collect.
// Returns NULL if the heap is full even without its softly reachable objects. The caller writes the header before it
// reaches a safepoint.
Object *collector_allocate(const Class *class, size_t size);

// Collects the whole heap, for a cause other than allocation.
void collector_collect(Cause cause);

// The write barrier: `count` references from `first` on have just been stored. They may lie outside the heap.
void collector_record_stores(const Ref *first, size_t count);

// Keeps an object where it is until it is unpinned as often. The caller keeps it alive. Neither collects.
void collector_pin(Object *object);
void collector_unpin(Object *object);

size_t collector_used_bytes(void);
size_t collector_committed_bytes(void);

typedef enum Pool { POOL_EDEN, POOL_SURVIVOR, POOL_OLD, POOL_COUNT } Pool;

typedef struct PoolUsage {
    size_t used;
    size_t committed; // what it may hold before the next collection
} PoolUsage;

void collector_measure(PoolUsage pools[POOL_COUNT]);
