// Enters and leaves monitors, thin or inflated, and waits in them.
//
// Every change to a state word is a compare-and-set, so any thread may inflate a thin lock under its owner.
#include "threads/monitor.h"

#include <stdatomic.h>

#include "platform/futex.h"
#include "platform/processor.h"
#include "threads/blocking.h"
#include "threads/monitor_table.h"
#include "threads/thread_object.h"
#include "threads/virtual_waits.h"
#include "threads/waiting.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

// A contender looks at a held lock this often before it sleeps, and pauses twice as long each time. Looking seldom
// leaves the lock's cache line with the owner.
enum { SPIN_ROUNDS = 7, FIRST_SPIN_PAUSES = 2 };

static void back_off(unsigned round) {
    for (unsigned i = 0; i < (unsigned)FIRST_SPIN_PAUSES << round; i++) {
        processor_pause();
    }
}

static bool owns(const Monitor *monitor) {
    uint32_t lock = atomic_load_explicit(&monitor->lock, memory_order_relaxed);
    return (lock & ~(uint32_t)MONITOR_HAS_SLEEPERS) == current_thread->thin_lock;
}

bool monitor_acquire_by_spinning(Monitor *monitor, uint32_t owned) {
    for (unsigned round = 0; round < SPIN_ROUNDS; round++) {
        uint32_t lock = atomic_load_explicit(&monitor->lock, memory_order_relaxed);
        if (lock == 0 && atomic_compare_exchange_strong(&monitor->lock, &lock, owned)) {
            return true;
        }
        back_off(round);
    }
    return false;
}

void monitor_acquire_by_sleeping(Monitor *monitor) {
    Thread *thread = current_thread;
    Object *object = monitor->object;
    HANDLE(object);
    atomic_fetch_add(&monitor->users, 1);
    thread_platform(thread)->waits.monitor = monitor;
    thread_set_status(thread, THREAD_BLOCKED);
    // A release clears the sleepers' bit and wakes only one of them, so that one sets the bit again.
    do {
        uint32_t lock = atomic_load(&monitor->lock);
        if (lock != 0 && atomic_compare_exchange_strong(&monitor->lock, &lock, lock | MONITOR_HAS_SLEEPERS)) {
            futex_wait_safely(&monitor->lock, lock | MONITOR_HAS_SLEEPERS, FUTEX_FOREVER);
        }
    } while (!monitor_acquire_by_spinning(monitor, thread->thin_lock | MONITOR_HAS_SLEEPERS));
    thread_set_status(thread, THREAD_RUNNABLE);
    thread_platform(thread)->waits.monitor = NULL;
    atomic_fetch_sub(&monitor->users, 1);
}

static void acquire(Monitor *monitor) {
    if (!monitor_acquire_by_spinning(monitor, current_thread->thin_lock)) {
        monitor_acquire_by_sleeping(monitor);
    }
}

void monitor_release(Monitor *monitor) {
    Waiter *waiter = monitor->notified.first;
    _Atomic uint32_t *wakeups = NULL;
    if (waiter) {
        waiter_dequeue(waiter);
        wakeups = &waiter->thread->wakeups;
        atomic_store(&waiter->woken, true);
        atomic_fetch_add(wakeups, 1);
    }
    if (atomic_exchange(&monitor->lock, 0) & MONITOR_HAS_SLEEPERS) {
        futex_wake_one(&monitor->lock);
        if (atomic_load(&monitor->unmounted_count) > 0) {
            virtual_waits_wake_one(monitor);
        }
    }
    if (wakeups) {
        futex_wake_one(wakeups);
    }
}

// False if this takes a monitor: the object has one or a hash, or its thin lock is full or stays in other hands.
static bool enter_thin(Object *object) {
    uint32_t self = current_thread->thin_lock;
    for (unsigned round = 0; round < SPIN_ROUNDS; round++) {
        uint32_t state = atomic_load_explicit(&object->state, memory_order_relaxed);
        if ((state & ~(uint32_t)STATE_AGE_MASK) == 0) {
            if (atomic_compare_exchange_strong(&object->state, &state, state | self)) {
                return true;
            }
        } else if (thin_lock_owner(state) == self) {
            return (state & THIN_REENTRIES_MASK) != THIN_REENTRIES_MASK &&
                   atomic_compare_exchange_strong(&object->state, &state, state + THIN_REENTRY);
        } else if ((state & STATE_TAG_MASK) != STATE_THIN) {
            return false;
        }
        back_off(round);
    }
    return false;
}

// Returns NULL, or else the monitor that stays in other hands.
static Monitor *enter_without_waiting(Object *object) {
    if (enter_thin(object)) {
        return NULL;
    }
    Monitor *monitor = monitor_inflate(object);
    if (owns(monitor)) {
        monitor->reentries++;
        return NULL;
    }
    return monitor_acquire_by_spinning(monitor, current_thread->thin_lock) ? NULL : monitor;
}

void monitor_enter(Object *object) {
    Monitor *contended = enter_without_waiting(object);
    if (contended) {
        monitor_acquire_by_sleeping(contended);
    }
    current_thread->monitor_count++;
    monitors_trim();
}

VirtualWait *monitor_enter_or_defer(Object *object) {
    Monitor *contended = enter_without_waiting(object);
    if (contended) {
        VirtualWait *wait = virtual_wait_begin(contended);
        if (wait) {
            return wait;
        }
        monitor_acquire_by_sleeping(contended);
    }
    current_thread->monitor_count++;
    monitors_trim();
    return NULL;
}

bool monitor_is_held(Object *object) {
    uint32_t state = atomic_load_explicit(&object->state, memory_order_relaxed);
    if ((state & STATE_TAG_MASK) == STATE_INFLATED) {
        return owns(monitor_inflate(object));
    }
    return thin_lock_owner(state) == current_thread->thin_lock;
}

// Throws and returns NULL unless the current thread owns the object.
static Monitor *owned_monitor(Object *object) {
    Monitor *monitor = monitor_inflate(object);
    if (!owns(monitor)) {
        throw_new("java/lang/IllegalMonitorStateException", "current thread is not owner");
        return NULL;
    }
    return monitor;
}

void monitor_exit(Object *object) {
    uint32_t state = atomic_load_explicit(&object->state, memory_order_relaxed);
    if (thin_lock_owner(state) == current_thread->thin_lock) {
        uint32_t left = state & THIN_REENTRIES_MASK ? state - THIN_REENTRY : state & STATE_AGE_MASK;
        if (atomic_compare_exchange_strong(&object->state, &state, left)) {
            current_thread->monitor_count--;
            return;
        }
    }
    Monitor *monitor = owned_monitor(object);
    if (!monitor) {
        return;
    }
    current_thread->monitor_count--;
    if (monitor->reentries > 0) {
        monitor->reentries--;
    } else {
        monitor_release(monitor);
    }
}

// Returns whether a notification chose this thread.
static bool await_notification(Monitor *monitor, int64_t milliseconds) {
    Waiter waiter = {.thread = thread_platform(current_thread)};
    uint32_t reentries = monitor->reentries;
    monitor->reentries = 0;
    atomic_fetch_add(&monitor->users, 1);
    waiter_enqueue(&monitor->waiting, &waiter);
    waiter.thread->waits.monitor = monitor;
    thread_set_status(current_thread, milliseconds ? THREAD_WAITING_TIMED : THREAD_WAITING);
    monitor_release(monitor);

    thread_await(&waiter.woken, milliseconds ? deadline_after(milliseconds, MILLISECOND) : FUTEX_FOREVER);

    acquire(monitor);
    thread_set_status(current_thread, THREAD_RUNNABLE);
    waiter.thread->waits.monitor = NULL;
    bool notified = waiter.queue != &monitor->waiting;
    if (waiter.queue) {
        waiter_dequeue(&waiter);
    }
    atomic_fetch_sub(&monitor->users, 1);
    monitor->reentries = reentries;
    return notified;
}

void monitor_wait(Object *object, int64_t milliseconds) {
    if (milliseconds < 0) {
        throw_new("java/lang/IllegalArgumentException", "timeout value is negative");
        return;
    }
    Monitor *monitor = owned_monitor(object);
    if (!monitor) {
        return;
    }
    VirtualWait *wait = thread_is_interrupted() ? NULL : virtual_wait_begin(monitor);
    if (wait) {
        virtual_wait_for_notification(wait, milliseconds);
    }
    HANDLE(object);
    // A thread that is both notified and interrupted keeps its interrupt pending, or the notification would be lost.
    bool notified = !thread_is_interrupted() && await_notification(monitor, milliseconds);
    if (!notified && thread_take_interrupt()) {
        throw_new("java/lang/InterruptedException", NULL);
    }
}

void monitor_notify(Object *object, bool all) {
    // Nobody waits in a thin lock.
    if (thin_lock_owner(atomic_load_explicit(&object->state, memory_order_relaxed)) == current_thread->thin_lock) {
        return;
    }
    Monitor *monitor = owned_monitor(object);
    for (bool more = monitor != NULL; more && monitor->waiting.first; more = all) {
        Waiter *waiter = monitor->waiting.first;
        waiter_dequeue(waiter);
        if (waiter->thread) {
            waiter_enqueue(&monitor->notified, waiter);
            thread_set_status(waiter->thread, THREAD_BLOCKED);
        } else {
            virtual_wait_notify(waiter);
        }
    }
}
