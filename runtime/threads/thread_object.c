// Reads and writes the fields of java.lang.Thread. All of them are volatile.
#include "threads/thread_object.h"

#include <stdatomic.h>

#include "heap/heap.h"
#include "vm/known.h"

static _Atomic int64_t *native_thread_field(Object *object) {
    return &FIELD(_Atomic int64_t, object, known_offset(KNOWN_FIELD_THREAD_EETOP));
}

static _Atomic int32_t *status_field(Object *object) {
    return &FIELD(_Atomic int32_t, object, known_offset(KNOWN_FIELD_THREAD_STATUS));
}

static _Atomic uint8_t *interrupted_field(Object *object) {
    return &FIELD(_Atomic uint8_t, object, known_offset(KNOWN_FIELD_THREAD_INTERRUPTED));
}

void thread_object_bind(Thread *thread, Object *object) {
    thread->object = object;
    atomic_store(native_thread_field(object), (int64_t)(uintptr_t)thread);
    atomic_store(status_field(object), THREAD_RUNNABLE);
}

void thread_object_unbind(Thread *thread, ThreadStatus status) {
    atomic_store(status_field(thread->object), (int32_t)status);
    atomic_store(native_thread_field(thread->object), 0);
}

Thread *thread_of_object(Object *object) {
    return (Thread *)(uintptr_t)atomic_load(native_thread_field(object));
}

void thread_set_status(Thread *thread, ThreadStatus status) {
    if (thread->object && thread_of_object(thread->object)) {
        atomic_store_explicit(status_field(thread->object), (int32_t)status, memory_order_release);
    }
}

bool thread_is_interrupted(void) {
    return atomic_load(interrupted_field(current_thread->object));
}

bool thread_take_interrupt(void) {
    return thread_is_interrupted() && atomic_exchange(interrupted_field(current_thread->object), false);
}
