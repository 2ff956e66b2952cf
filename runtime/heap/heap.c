// Makes objects, in the thread's buffer if they fit and through the collector if not.
#include "heap/heap.h"

#include <stdatomic.h>

#include "contract/known.h"
#include "heap/collector.h"
#include "heap/limits.h"
#include "heap/log.h"
#include "heap/references.h"
#include "platform/copy.h"
#include "platform/lock.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

enum { LONGEST_ARRAY = INT32_MAX - 2 }; // as on HotSpot

static uint64_t ended_threads_bytes;

void heap_initialize(void) {
    limits_initialize();
    log_initialize();
    references_initialize();
    collector_initialize();
}

void heap_attach_thread(Thread *thread) {
    thread->buffer_top = NULL;
    thread->buffer_end = thread->buffer_limit = NULL;
    collector_count_threads(1);
}

static size_t buffer_room(const Thread *thread) {
    return (uintptr_t)thread->buffer_end - (uintptr_t)thread->buffer_top;
}

uint64_t heap_allocated_by(const Thread *thread) {
    return thread->granted_bytes - buffer_room(thread);
}

uint64_t heap_allocated_by_ended_threads(void) {
    return ended_threads_bytes;
}

void heap_retire_buffer(Thread *thread) {
    thread->granted_bytes = heap_allocated_by(thread);
    thread->buffer_top = NULL;
    thread->buffer_end = thread->buffer_limit = NULL;
}

void heap_detach_thread(Thread *thread) {
    static Lock total_lock;
    heap_retire_buffer(thread);
    lock_acquire(&total_lock);
    ended_threads_bytes += thread->granted_bytes;
    lock_release(&total_lock);
    thread->granted_bytes = 0;
    collector_count_threads(-1);
}

static Object *allocate(const Class *class, uint64_t size) {
    Thread *thread = current_thread;
    Object *object = (Object *)thread->buffer_top;
    if (size <= buffer_room(thread)) {
        thread->buffer_top += size;
    } else {
        uint64_t allocated = heap_allocated_by(thread);
        object = collector_allocate(class, size < SIZE_MAX / 2 ? (size_t)size : SIZE_MAX / 2);
        thread->granted_bytes = allocated + (object ? size : 0) + buffer_room(thread);
    }
    if (!object) {
        throw_out_of_memory("Java heap space");
        return NULL;
    }
    object->class_word = class_word_encode(class);
    return object;
}

// A thread that finds the object through a data race must still see its header.
static Object *publish(Object *object) {
    atomic_thread_fence(memory_order_release);
    return object;
}

Object *heap_new_instance(Class *class) {
    return publish(allocate(class, class->instance_size));
}

Object *heap_new_array(Class *array_class, int32_t length) {
    if (length < 0) {
        throw_new("java/lang/NegativeArraySizeException", "%d", length);
        return NULL;
    }
    if (length > LONGEST_ARRAY) {
        throw_out_of_memory("Requested array size exceeds VM limit");
        return NULL;
    }
    Object *array = allocate(array_class, array_size(array_class->element_shift, (uint32_t)length));
    if (array) {
        ((Array *)array)->length = length;
    }
    return publish(array);
}

Object *heap_clone(Object *object) {
    HANDLE(object);
    const Class *class = object_class(object);
    size_t size = object_size(object);
    Object *copy = allocate(class, size);
    if (!copy) {
        return NULL;
    }
    copy_elements(copy + 1, object + 1, size - sizeof(Object));
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        collector_record_stores(array_elements(copy), (size_t)array_length(copy));
    }
    return publish(copy);
}

void heap_register_finalizer(Object *object) {
    java_call(known_method(KNOWN_METHOD_FINALIZER_REGISTER), &(Value){.ref = object});
}

void heap_collect(void) {
    collector_collect(CAUSE_REQUEST);
}

void heap_collect_metadata(bool is_last_resort) {
    collector_collect(is_last_resort ? CAUSE_LAST_RESORT : CAUSE_METADATA);
}

size_t heap_used_bytes(void) {
    return collector_used_bytes();
}

size_t heap_committed_bytes(void) {
    return collector_committed_bytes();
}

size_t heap_maximum_bytes(void) {
    return heap_limits.maximum;
}
