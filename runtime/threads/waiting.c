// Makes threads sleep and park on words of their own, so that a sleep never uses up a permit.
#include "threads/waiting.h"

#include <stdatomic.h>

#include "platform/futex.h"
#include "platform/thread.h"
#include "threads/blocking.h"
#include "threads/thread_object.h"
#include "vm/exceptions.h"

enum { NO_PERMIT, PERMIT, NO_PERMIT_AND_PARKED };

int64_t deadline_after(int64_t count, int64_t unit) {
    int64_t deadline = 0;
    if (__builtin_mul_overflow(count, unit, &deadline) || __builtin_add_overflow(deadline, futex_now(), &deadline)) {
        return FUTEX_FOREVER;
    }
    return deadline;
}

void thread_await(const _Atomic bool *done, int64_t deadline) {
    _Atomic uint32_t *wakeups = &thread_platform(current_thread)->wakeups;
    for (;;) {
        uint32_t seen = atomic_load(wakeups);
        if (atomic_load(done) || thread_is_interrupted() || !futex_wait_safely(wakeups, seen, deadline)) {
            return;
        }
    }
}

void thread_sleep(int64_t count, int64_t unit) {
    static const _Atomic bool never = false;
    if (count < 0) {
        throw_new("java/lang/IllegalArgumentException", "timeout value is negative");
        return;
    }
    if (count == 0) {
        os_thread_yield();
    } else {
        thread_set_status(current_thread, THREAD_SLEEPING);
        thread_await(&never, deadline_after(count, unit));
        thread_set_status(current_thread, THREAD_RUNNABLE);
    }
    if (thread_take_interrupt()) {
        throw_new("java/lang/InterruptedException", "sleep interrupted");
    }
}

void thread_park(bool timed, int64_t deadline) {
    Thread *thread = thread_platform(current_thread);
    if (atomic_exchange(&thread->permit, NO_PERMIT_AND_PARKED) != PERMIT && !thread_is_interrupted()) {
        thread_set_status(current_thread, timed ? THREAD_PARKED_TIMED : THREAD_PARKED);
        // A signal does not end the wait, or a thread dump could miss it.
        while (futex_wait_safely(&thread->permit, NO_PERMIT_AND_PARKED, deadline) &&
               thread->permit == NO_PERMIT_AND_PARKED) {
        }
        thread_set_status(current_thread, THREAD_RUNNABLE);
    }
    atomic_exchange(&thread->permit, NO_PERMIT);
}

void thread_unpark(Thread *thread) {
    if (atomic_exchange(&thread->permit, PERMIT) == NO_PERMIT_AND_PARKED) {
        futex_wake_one(&thread->permit);
    }
}

void thread_interrupt(Thread *thread) {
    atomic_fetch_add(&thread->wakeups, 1);
    futex_wake_one(&thread->wakeups);
    thread_unpark(thread);
}
