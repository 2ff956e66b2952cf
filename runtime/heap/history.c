// Remembers collections. The records change only at a safepoint, so a running thread reads them without a lock.
#include "heap/history.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/fatal.h"
#include "platform/futex.h"
#include "threads/blocking.h"

enum { REMEMBERED = 64 };

static Collection latest[2]; // young, full
static Collection *in_progress;
static _Atomic uint32_t count;
static Collection *recent; // a ring, once somebody follows the collections
static Remarks remarks;
static Lock peaks_lock;
static PoolUsage peaks[POOL_COUNT];

static void measure(PoolUsage pools[POOL_COUNT]) {
    collector_measure(pools);
    lock_acquire(&peaks_lock);
    for (unsigned i = 0; i < POOL_COUNT; i++) {
        peaks[i] = pools[i].used >= peaks[i].used ? pools[i] : peaks[i];
    }
    lock_release(&peaks_lock);
}

void history_begin(bool is_full, Cause cause) {
    in_progress = &latest[is_full];
    in_progress->number = count + 1;
    in_progress->ordinal++;
    in_progress->is_full = is_full;
    in_progress->cause = cause;
    in_progress->start = futex_now();
    measure(in_progress->before);
}

void history_end(void) {
    measure(in_progress->after);
    in_progress->end = futex_now();
    in_progress->total_time += in_progress->end - in_progress->start;
    count++;
    if (recent) {
        recent[count % REMEMBERED] = *in_progress;
        futex_wake_one(&count);
    }
}

void history_note_remark(int64_t duration) {
    remarks.count++;
    remarks.total_time += duration;
}

Remarks history_remarks(void) {
    return remarks;
}

Collection history_latest(bool is_full) {
    return latest[is_full];
}

Collection history_await(uint32_t seen) {
    if (!recent) {
        recent = calloc(REMEMBERED, sizeof *recent);
        if (!recent) {
            fatal("out of memory for the history of collections");
        }
        recent[latest[false].number % REMEMBERED] = latest[false];
        recent[latest[true].number % REMEMBERED] = latest[true];
    }
    while (count == seen) {
        futex_wait_safely(&count, seen, FUTEX_FOREVER);
    }
    uint32_t number = seen + 1;
    while (recent[number % REMEMBERED].number != number) {
        number++;
    }
    return recent[number % REMEMBERED];
}

PoolUsage history_peak(Pool pool) {
    PoolUsage now[POOL_COUNT];
    measure(now);
    lock_acquire(&peaks_lock);
    PoolUsage peak = peaks[pool];
    lock_release(&peaks_lock);
    return peak;
}

void history_reset_peak(Pool pool) {
    lock_acquire(&peaks_lock);
    peaks[pool] = (PoolUsage){0};
    lock_release(&peaks_lock);
}
