// The services of contract/entries.def that firmware has in another form, or not at all.
#include "vm/entries.h"

#include "contract/known.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "stack/backtrace.h"
#include "threads/continuation.h"
#include "threads/monitor.h"
#include "threads/safepoint.h"
#include "threads/virtual_waits.h"
#include "vm/closed_image.h"
#include "vm/exceptions.h"
#include "vm/faults.h"
#include "vm/handle.h"

void entry_check_stack(void) {
    safepoint_poll();
    // This frame is below the caller's, so it is over the limit if that one is.
    if ((uintptr_t)__builtin_frame_address(0) < current_thread->overflow_limit) {
        throw_stack_overflow();
    }
}

void entry_poll(void) {
    safepoint_poll();
}

void entry_register_finalizer(Object *object) {
    heap_register_finalizer(object);
}

Object *entry_clone(Object *object) {
    const Class *class = object_class(object);
    if (!class_is_array(class) && !class_is_subtype(class, known_class(KNOWN_CLASS_CLONEABLE))) {
        throw_naming_class("java/lang/CloneNotSupportedException", class);
        return NULL;
    }
    Object *copy = heap_clone(object);
    HANDLE(copy);
    if (copy && class->flags & CLASS_FINALIZABLE) {
        heap_register_finalizer(copy);
    }
    return copy;
}

int32_t entry_identity_hash(Object *object) {
    return identity_hash(object);
}

Object *entry_allocate_instance(Object *mirror) {
    if (!mirror) {
        throw_null_pointer();
        return NULL;
    }
    Class *class = mirror_class(mirror);
    if (class->kind != CLASS_INSTANCE || class->access & (ACC_ABSTRACT | ACC_INTERFACE)) {
        throw_naming_class("java/lang/InstantiationException", class);
        return NULL;
    }
    if (class == known_class(KNOWN_CLASS_CLASS)) {
        throw_naming_class("java/lang/IllegalAccessException", class);
        return NULL;
    }
    return class_initialize(class) ? heap_new_instance(class) : NULL;
}

void entry_fill_in_stack_trace(Object *throwable) {
    backtrace_fill(throwable);
}

void entry_monitor_enter(Object *object) {
    VirtualWait *wait = monitor_enter_or_defer(object);
    if (wait) {
        continuation_tail_call(virtual_wait_enterer(), &(Value){.j = (intptr_t)wait});
    }
}

void entry_monitor_exit(Object *object) {
    monitor_exit(object);
}

void entry_left_out(void) {
    closed_image_lacks("code", "of the first frame below");
}

void entry_throw_division_by_zero(void) {
    throw_division_by_zero();
}

void entry_throw_array_index(int32_t index, int32_t length) {
    throw_array_index(index, length);
}

void entry_throw_array_store(Object *value) {
    throw_array_store(object_class(value));
}

void entry_throw_class_cast(Object *object, Class *class) {
    throw_class_cast(object_class(object), class);
}

void entry_throw_not_implemented(Object *receiver, Class *interface) {
    throw_not_implemented(object_class(receiver), interface);
}

void entry_throw_failure(const char *error, const char *message) {
    Failure failure;
    failure_set(&failure, error, "%s", message);
    throw_failure(&failure);
}
