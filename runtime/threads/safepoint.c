// Stops the world by a handshake on two words of each thread.
//
// The thread writes `running` and then reads `poll`; whoever asks for a safepoint writes `poll` and then reads
// `running`. All four accesses are sequentially consistent, so at least one side sees the other's write.
#include "threads/safepoint.h"

#include <errno.h>
#include <stdatomic.h>

#include "platform/futex.h"
#include "platform/processor.h"
#include "threads/blocking.h"
#include "threads/monitor_table.h"
#include "threads/registry.h"

enum { STOP_SPINS = 200, RESPITE_NANOSECONDS = 100000 };

// Thread.poll is 0, or true for a safepoint, or this.
enum { POLL_FOR_ERRAND = 2 };

static void (*_Atomic errand)(void);

// Stopped threads all sleep on this count, so that one call wakes them.
static _Atomic uint32_t safepoints_ended;

// A stopped thread takes a while to wake. Without a respite, a loop of System.gc() would never let it run.
static _Atomic bool has_stopped_a_thread;
static _Atomic int64_t respite_end;

void safe_region_enter(void) {
    Thread *thread = current_thread;
    atomic_store(&thread->running, false);
    if (atomic_load(&thread->poll)) {
        futex_wake_one(&thread->running);
    }
}

static void await_safepoint_end(Thread *thread) {
    uint32_t ended = atomic_load(&safepoints_ended);
    atomic_store(&has_stopped_a_thread, true);
    if (atomic_load(&thread->poll) == true) {
        futex_wait(&safepoints_ended, ended, FUTEX_FOREVER);
    }
}

void safepoint_ask_for_errand(void (*task)(void)) {
    errand = task;
    Thread *thread = current_thread;
    if (thread && atomic_compare_exchange_strong(&thread->poll, &(uint32_t){0}, POLL_FOR_ERRAND)) {
        atomic_store(&thread->stack_limit, UINTPTR_MAX);
    }
}

__attribute__((noinline)) static void run_errand(Thread *thread) {
    int error = errno;
    atomic_compare_exchange_strong(&thread->poll, &(uint32_t){POLL_FOR_ERRAND}, 0);
    void (*task)(void) = atomic_exchange(&errand, NULL);
    if (task) {
        task();
    }
    errno = error;
}

void safe_region_leave(void) {
    Thread *thread = current_thread;
    atomic_store(&thread->running, true);
    while (atomic_load(&thread->poll) == true) {
        safe_region_enter();
        await_safepoint_end(thread);
        atomic_store(&thread->running, true);
    }
    if (atomic_load_explicit(&errand, memory_order_relaxed)) {
        run_errand(thread);
    }
}

void safepoint_poll(void) {
    if (atomic_load(&current_thread->poll)) {
        safe_region_leave();
    }
}

static void ask_to_stop(Thread *thread, void *requester) {
    if (thread != requester) {
        // In this order, so that a thread which trips over the limit finds the reason.
        atomic_store(&thread->poll, true);
        atomic_store(&thread->stack_limit, UINTPTR_MAX);
    }
}

static void await_stop(Thread *thread, void *requester) {
    for (unsigned spins = 0; thread != requester && atomic_load(&thread->running); spins++) {
        if (spins < STOP_SPINS) {
            processor_pause();
        } else {
            futex_wait(&thread->running, true, FUTEX_FOREVER);
        }
    }
}

static void let_run(Thread *thread, void *requester) {
    if (thread != requester) {
        atomic_store(&thread->stack_limit, thread->overflow_limit);
        atomic_store(&thread->poll, false);
    }
}

void safepoint_begin(void) {
    int64_t earliest = atomic_load(&respite_end);
    if (futex_now() < earliest) {
        futex_wait_safely(&safepoints_ended, atomic_load(&safepoints_ended), earliest);
    }
    lock_acquire_safely(&registry_lock);
    threads_for_each(ask_to_stop, current_thread);
    threads_for_each(await_stop, current_thread);
    monitors_deflate_idle();
}

void safepoint_end(void) {
    threads_for_each(let_run, current_thread);
    atomic_fetch_add(&safepoints_ended, 1);
    futex_wake_all(&safepoints_ended);
    if (atomic_exchange(&has_stopped_a_thread, false)) {
        atomic_store(&respite_end, futex_now() + RESPITE_NANOSECONDS);
    }
    lock_release(&registry_lock);
}

void thread_set_overflow_limit(Thread *thread, uintptr_t limit) {
    thread->overflow_limit = limit;
    uintptr_t old_limit = atomic_load(&thread->stack_limit);
    if (old_limit != UINTPTR_MAX) {
        atomic_compare_exchange_strong(&thread->stack_limit, &old_limit, limit);
    }
}
