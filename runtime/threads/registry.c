// Keeps the list of live threads, and a pool of ended ones, whose lock ids new threads take over.
#include "threads/registry.h"

#include <stdlib.h>

#include "platform/futex.h"
#include "threads/blocking.h"
#include "threads/lock_ids.h"

_Thread_local Thread *current_thread;
Lock registry_lock;

static Thread *live;
static Thread *pool;
static ThreadCensus census;
static uint32_t non_daemon_count;
static Condition one_non_daemon_left;

static Thread *take_blank_thread(void) {
    Thread *thread = pool;
    if (thread) {
        pool = thread->next;
        *thread = (Thread){.thin_lock = thread->thin_lock};
        return thread;
    }
    thread = calloc(1, sizeof(Thread));
    uint32_t thin_lock = thread ? lock_id_take() : 0;
    if (!thin_lock) {
        free(thread);
        return NULL;
    }
    thread->thin_lock = thin_lock;
    return thread;
}

static void link_thread(Thread *thread) {
    thread->previous = NULL;
    thread->next = live;
    if (live) {
        live->previous = thread;
    }
    live = thread;
}

static void unlink_thread(Thread *thread) {
    *(thread->previous ? &thread->previous->next : &live) = thread->next;
    if (thread->next) {
        thread->next->previous = thread->previous;
    }
}

Thread *registry_add(bool daemon) {
    (current_thread ? lock_acquire_safely : lock_acquire)(&registry_lock);
    Thread *thread = take_blank_thread();
    if (thread) {
        // An odd multiplier spreads the seeds and gives no zero.
        thread->hash_state = (++census.started * 2 + 1) * 0x9e3779b1U;
        census.live++;
        census.peak = census.live > census.peak ? census.live : census.peak;
        thread->daemon = daemon;
        thread->start_time = futex_now();
        non_daemon_count += !daemon;
        link_thread(thread);
    }
    lock_release(&registry_lock);
    return thread;
}

void registry_remove(Thread *thread) {
    lock_acquire_safely(&registry_lock);
    unlink_thread(thread);
    thread->next = pool;
    pool = thread;
    census.live--;
    if (!thread->daemon && --non_daemon_count == 1) {
        condition_broadcast(&one_non_daemon_left);
    }
    lock_release(&registry_lock);
}

void registry_switch(Thread *thread, bool mounts) {
    lock_acquire_safely(&registry_lock);
    (mounts ? link_thread : unlink_thread)(thread);
    thread->running = mounts;
    thread->carrier->running = !mounts;
    current_thread = mounts ? thread : thread->carrier;
    lock_release(&registry_lock);
}

void registry_await_others(void) {
    lock_acquire_safely(&registry_lock);
    while (non_daemon_count > 1) {
        condition_wait_safely(&one_non_daemon_left, &registry_lock);
    }
    lock_release(&registry_lock);
}

ThreadCensus registry_census(bool reset_peak) {
    lock_acquire_safely(&registry_lock);
    census.peak = reset_peak ? census.live : census.peak;
    ThreadCensus result = census;
    lock_release(&registry_lock);
    return result;
}

void threads_for_each(void (*visit)(Thread *thread, void *context), void *context) {
    for (Thread *thread = live; thread; thread = thread->next) {
        visit(thread, context);
    }
}
