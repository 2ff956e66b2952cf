// Reads and writes the fields of java.lang.Thread. All of them are volatile.
#include "threads/thread_object.h"

#include <stdatomic.h>

#include "contract/known.h"
#include "heap/heap.h"
#include "platform/futex.h"
#include "threads/waiting.h"

bool thread_times_waits;

static _Atomic int64_t *native_thread_field(Object *object) {
    return &FIELD(_Atomic int64_t, object, known_offset(KNOWN_FIELD_THREAD_EETOP));
}

Object *thread_object_holder(Object *object) {
    bool holds_itself = known_field(KNOWN_FIELD_THREAD_STATUS)->owner == known_class(KNOWN_CLASS_THREAD);
    return holds_itself ? object : heap_load(field_slot(object, known_offset(KNOWN_FIELD_THREAD_HOLDER)));
}

static void store_status(Object *object, ThreadStatus status) {
    Object *holder = thread_object_holder(object);
    if (holder) {
        atomic_store_explicit(&FIELD(_Atomic int32_t, holder, known_offset(KNOWN_FIELD_THREAD_STATUS)), (int32_t)status,
                              memory_order_release);
    }
}

static _Atomic uint8_t *interrupted_field(Object *object) {
    return &FIELD(_Atomic uint8_t, object, known_offset(KNOWN_FIELD_THREAD_INTERRUPTED));
}

void thread_object_bind(Thread *thread, Object *object) {
    thread->object = object;
    thread->waits.status = THREAD_RUNNABLE;
    atomic_store(native_thread_field(object), (int64_t)(uintptr_t)thread);
    store_status(object, THREAD_RUNNABLE);
}

void thread_object_unbind(Thread *thread, ThreadStatus status) {
    store_status(thread->object, status);
    atomic_store(native_thread_field(thread->object), 0);
}

Thread *thread_of_object(Object *object) {
    return (Thread *)(uintptr_t)atomic_load(native_thread_field(object));
}

static bool is_waiting(uint32_t status) {
    return status != THREAD_RUNNABLE && status != THREAD_BLOCKED;
}

static void count_wait(Waits *waits, ThreadStatus status) {
    if (thread_times_waits) {
        int64_t now = futex_now();
        waits->blocked_time += waits->status == THREAD_BLOCKED ? now - waits->since : 0;
        waits->waited_time += is_waiting(waits->status) ? now - waits->since : 0;
        waits->since = now;
    }
    waits->blocked_count += status == THREAD_BLOCKED && waits->status != THREAD_BLOCKED;
    waits->waited_count += is_waiting(status);
    waits->status = status;
}

void thread_reset_wait_times(Thread *thread) {
    thread->waits.blocked_time = thread->waits.waited_time = 0;
    thread->waits.since = futex_now();
}

int64_t thread_wait_milliseconds(const Thread *thread, bool blocked) {
    Waits waits = thread->waits;
    count_wait(&waits, THREAD_RUNNABLE);
    return thread_times_waits ? (blocked ? waits.blocked_time : waits.waited_time) / MILLISECOND : -1;
}

void thread_set_status(Thread *thread, ThreadStatus status) {
    thread = thread_platform(thread);
    count_wait(&thread->waits, status);
    if (thread->object && thread_of_object(thread->object)) {
        store_status(thread->object, status);
    }
}

bool thread_is_interrupted(void) {
    return atomic_load(interrupted_field(thread_platform(current_thread)->object));
}

bool thread_take_interrupt(void) {
    return thread_is_interrupted() &&
           atomic_exchange(interrupted_field(thread_platform(current_thread)->object), false);
}
