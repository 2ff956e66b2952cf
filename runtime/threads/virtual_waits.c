// A thread in a monitor's `unmounted` queue is a sleeper like those on its futex: the lock has MONITOR_HAS_SLEEPERS, or
// else one that was woken has yet to try again, and will set that.
#include "threads/virtual_waits.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "heap/heap.h"
#include "heap/roots.h"
#include "platform/futex.h"
#include "platform/lock.h"
#include "threads/blocking.h"
#include "threads/continuation.h"

// The Java methods must not overflow the stack, since they could not then take the monitor.
enum { STACK_FOR_JAVA_METHODS = 16 * 1024 };

struct VirtualWait {
    Waiter waiting;    // first; in the monitor's queue of that name during Object.wait
    Waiter contending; // in the monitor's `unmounted`, or in `woken`, or in none
    Waiter listed;     // in `all`
    Monitor *monitor;
    Object *thread; // a root
    uint32_t reentries;
};

#define WAIT_OF(waiter, member) ((VirtualWait *)((char *)(waiter) - offsetof(VirtualWait, member)))

static VirtualThreadClass library;

static Lock queues_lock; // of these two and every `unmounted`; its holders neither collect nor wait
static WaiterQueue all;
static WaiterQueue woken;
static _Atomic uint32_t wakings;

static void visit_roots(RootVisitor *visitor) {
    for (Waiter *waiter = all.first; waiter; waiter = waiter->next) {
        visitor->visit(visitor, &WAIT_OF(waiter, listed)->thread);
    }
}

void virtual_waits_enable(const VirtualThreadClass *class) {
    static RootSource source = {.visit = visit_roots};
    roots_add_source(&source);
    library = *class;
}

bool virtual_waits_are_enabled(void) {
    return library.enterer != NULL;
}

Method *virtual_wait_enterer(void) {
    return library.enterer;
}

VirtualWait *virtual_wait_begin(Monitor *monitor) {
    const Thread *thread = current_thread;
    bool can_leave = thread->carrier && virtual_waits_are_enabled() &&
                     (uintptr_t)__builtin_frame_address(0) > thread->overflow_limit + STACK_FOR_JAVA_METHODS &&
                     continuation_pinning() == PINNED_NOT;
    VirtualWait *wait = can_leave ? malloc(sizeof *wait) : NULL;
    if (wait) {
        *wait = (VirtualWait){.monitor = monitor, .thread = thread->object};
        heap_store(field_slot(wait->thread, library.awaited_offset), monitor->object);
        atomic_fetch_add(&monitor->users, 1);
        lock_acquire(&queues_lock);
        waiter_enqueue(&all, &wait->listed);
        lock_release(&queues_lock);
    }
    return wait;
}

static _Atomic bool *notified_field(const VirtualWait *wait) {
    return &FIELD(_Atomic bool, wait->thread, library.notified_offset);
}

void virtual_wait_for_notification(VirtualWait *wait, int64_t milliseconds) {
    Monitor *monitor = wait->monitor;
    wait->reentries = monitor->reentries;
    monitor->reentries = 0;
    current_thread->monitor_count -= wait->reentries + 1;
    atomic_store(notified_field(wait), false);
    waiter_enqueue(&monitor->waiting, &wait->waiting);
    monitor_release(monitor);
    continuation_tail_call(library.waiter, (Value[]){{.j = (intptr_t)wait}, {.j = milliseconds}});
}

static void join_contenders(VirtualWait *wait) {
    waiter_enqueue(&wait->monitor->unmounted, &wait->contending);
    atomic_fetch_add(&wait->monitor->unmounted_count, 1);
}

static void leave_contenders(VirtualWait *wait) {
    if (wait->contending.queue == &wait->monitor->unmounted) {
        atomic_fetch_sub(&wait->monitor->unmounted_count, 1);
    }
    if (wait->contending.queue) {
        waiter_dequeue(&wait->contending);
    }
}

// The thread may already have stopped waiting, for its timeout or an interrupt.
void virtual_wait_notify(Waiter *waiter) {
    VirtualWait *wait = WAIT_OF(waiter, waiting);
    atomic_store(notified_field(wait), true);
    for (size_t i = 0; i < sizeof library.waiting_states / sizeof *library.waiting_states; i++) {
        int32_t expected = library.waiting_states[i];
        atomic_compare_exchange_strong(&FIELD(_Atomic int32_t, wait->thread, library.state_offset), &expected,
                                       library.blocked_state);
    }
    lock_acquire(&queues_lock);
    if (!wait->contending.queue) {
        join_contenders(wait);
    }
    lock_release(&queues_lock);
    atomic_fetch_or(&wait->monitor->lock, MONITOR_HAS_SLEEPERS);
}

void virtual_waits_wake_one(Monitor *monitor) {
    lock_acquire(&queues_lock);
    Waiter *waiter = monitor->unmounted.first;
    bool unblocker_sleeps = !woken.first;
    if (waiter) {
        leave_contenders(WAIT_OF(waiter, contending));
        waiter_enqueue(&woken, waiter);
        atomic_fetch_add(&wakings, 1);
    }
    lock_release(&queues_lock);
    if (waiter && unblocker_sleeps) {
        futex_wake_one(&wakings);
    }
}

// False if the monitor has no owner.
static bool mark_sleepers(Monitor *monitor) {
    uint32_t lock = atomic_load(&monitor->lock);
    while (lock != 0 && !atomic_compare_exchange_weak(&monitor->lock, &lock, lock | MONITOR_HAS_SLEEPERS)) {
    }
    return lock != 0;
}

bool virtual_wait_acquire_or_queue(VirtualWait *wait) {
    while (!monitor_acquire_by_spinning(wait->monitor, current_thread->thin_lock | MONITOR_HAS_SLEEPERS)) {
        lock_acquire(&queues_lock);
        leave_contenders(wait);
        join_contenders(wait);
        lock_release(&queues_lock);
        if (mark_sleepers(wait->monitor)) {
            return false;
        }
    }
    return true;
}

void virtual_wait_acquire_in_place(VirtualWait *wait) {
    monitor_acquire_by_sleeping(wait->monitor);
}

bool virtual_wait_end(VirtualWait *wait) {
    Monitor *monitor = wait->monitor;
    bool notified = !wait->waiting.queue;
    if (!notified) {
        waiter_dequeue(&wait->waiting);
    }
    lock_acquire(&queues_lock);
    leave_contenders(wait);
    waiter_dequeue(&wait->listed);
    lock_release(&queues_lock);
    monitor->reentries = wait->reentries;
    current_thread->monitor_count += wait->reentries + 1;
    atomic_fetch_sub(&monitor->users, 1);
    heap_store(field_slot(wait->thread, library.awaited_offset), NULL);
    free(wait);
    return notified;
}

Object *virtual_waits_next_to_unblock(void) {
    for (;;) {
        lock_acquire(&queues_lock);
        uint32_t seen = atomic_load(&wakings);
        Object *thread = woken.first ? WAIT_OF(woken.first, contending)->thread : NULL;
        if (thread) {
            waiter_dequeue(woken.first);
        }
        lock_release(&queues_lock);
        if (thread) {
            return thread;
        }
        futex_wait_safely(&wakings, seen, FUTEX_FOREVER);
    }
}
