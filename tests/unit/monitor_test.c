// Tests monitors and safepoints on threads that run no Java code, while one of them keeps stopping the others.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "threads/monitor.h"
#include "threads/registry.h"
#include "threads/safepoint.h"
#include "threads/thread_object.h"
#include "threads/virtual_waits.h"
#include "unit.h"
#include "vm/exceptions.h"

enum { WORKERS = 4, ROUNDS = 20000, OBJECTS = 3, AGE = 5 << STATE_AGE_SHIFT };

static Object objects[OBJECTS];
static long counts[OBJECTS];
static _Atomic int32_t hashes[OBJECTS];
static _Atomic unsigned faults;
static _Atomic unsigned throws;
static unsigned turn;

void throw_new(__attribute__((unused)) const char *class_name, __attribute__((unused)) const char *format, ...) {
    throws++;
}

void thread_set_status(__attribute__((unused)) Thread *thread, __attribute__((unused)) ThreadStatus status) {}

bool thread_is_interrupted(void) {
    return false;
}

bool thread_take_interrupt(void) {
    return false;
}

// None of these threads is virtual.
VirtualWait *virtual_wait_begin(__attribute__((unused)) Monitor *monitor) {
    return NULL;
}

void virtual_wait_for_notification(__attribute__((unused)) VirtualWait *wait,
                                   __attribute__((unused)) int64_t milliseconds) {
    abort();
}

void virtual_wait_notify(__attribute__((unused)) Waiter *waiter) {
    abort();
}

void virtual_waits_wake_one(__attribute__((unused)) Monitor *monitor) {
    abort();
}

typedef struct Worker {
    Thread *thread;
    unsigned number;
    void (*body)(unsigned number);
} Worker;

static void *run_worker(void *context) {
    const Worker *worker = context;
    current_thread = worker->thread;
    safe_region_leave();
    worker->body(worker->number);
    registry_remove(current_thread);
    return NULL;
}

static void run_workers(unsigned count, void (*body)(unsigned number)) {
    Worker workers[WORKERS];
    pthread_t threads[WORKERS];
    for (unsigned i = 0; i < count; i++) {
        workers[i] = (Worker){registry_add(false), i, body};
    }
    for (unsigned i = 0; i < count; i++) {
        CU_ASSERT_EQUAL(pthread_create(&threads[i], NULL, run_worker, &workers[i]), 0);
    }
    for (unsigned i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    CU_ASSERT_EQUAL(faults, 0);
}

static void expect(bool condition) {
    faults += !condition;
}

static void nest_deeply(__attribute__((unused)) unsigned number) {
    Object object = {.state = AGE};
    for (int depth = 0; depth < 200; depth++) {
        monitor_enter(&object);
        expect((object.state & STATE_TAG_MASK) == (depth < 64 ? STATE_THIN : STATE_INFLATED));
    }
    int32_t hash = identity_hash(&object);
    for (int depth = 0; depth < 200; depth++) {
        safepoint_begin();
        safepoint_end();
        expect(monitor_is_held(&object));
        monitor_exit(&object);
    }
    expect(throws == 0);
    monitor_exit(&object);
    expect(throws == 1);
    safepoint_begin();
    safepoint_end();
    expect(hash != 0 && object.state == ((uint32_t)hash << STATE_PAYLOAD_SHIFT | AGE));
}

TEST(a_lock_inflates_and_deflates_keeping_age_and_hash) {
    run_workers(1, nest_deeply);
}

static void lock_many_hashed(__attribute__((unused)) unsigned number) {
    static Object many[100000];
    for (Object *object = many; object < many + sizeof many / sizeof *many; object++) {
        int32_t hash = identity_hash(object);
        monitor_enter(object);
        expect(object->state >> STATE_PAYLOAD_SHIFT < 1 << 15 && identity_hash(object) == hash);
        monitor_exit(object);
    }
}

TEST(idle_monitors_are_reused_without_a_collection) {
    run_workers(1, lock_many_hashed);
}

static void count_and_stop(unsigned number) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        unsigned which = (round / 7 + number) % OBJECTS;
        monitor_enter(&objects[which]);
        long before = counts[which];
        safepoint_poll();
        counts[which] = before + 1;
        monitor_exit(&objects[which]);
        if (which > 0 && round > ROUNDS / 2) {
            int32_t hash = identity_hash(&objects[which]);
            int32_t earlier = atomic_exchange(&hashes[which], hash);
            expect(earlier == 0 || earlier == hash);
        }
        if (round % 50 == number) {
            safepoint_begin();
            turn++;
            safepoint_end();
        }
    }
}

TEST(locks_and_safepoints_exclude) {
    turn = 0;
    run_workers(WORKERS, count_and_stop);
    CU_ASSERT_EQUAL(counts[0] + counts[1] + counts[2], WORKERS * ROUNDS);
    CU_ASSERT_EQUAL(turn, WORKERS * ROUNDS / 50);
}

static void take_turns(unsigned number) {
    for (unsigned round = 0; round < ROUNDS / 10; round++) {
        monitor_enter(objects);
        while (turn % WORKERS != number) {
            monitor_wait(objects, number % 2);
        }
        turn++;
        monitor_notify(objects, true);
        monitor_exit(objects);
        if (round % 20 == 0) {
            safepoint_begin();
            safepoint_end();
        }
    }
}

TEST(no_notification_is_lost) {
    turn = 0;
    run_workers(WORKERS, take_turns);
    CU_ASSERT_EQUAL(turn, WORKERS * ROUNDS / 10);
}
