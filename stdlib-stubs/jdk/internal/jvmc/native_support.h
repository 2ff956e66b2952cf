// What the native methods of the class library have in common: arguments, results and fields that are seldom used.
#pragma once

#include <errno.h>

#include "contract/known.h"
#include "heap/heap.h"
#include "threads/safepoint.h"
#include "vm/exceptions.h"
#include "vm/handle.h"
#include "vm/native.h"

// A native method that has nothing to do here, such as one that only caches JNI identifiers.
#define EMPTY_NATIVE(function, class_name, name, descriptor)                                                           \
    NATIVE(function, class_name, name, descriptor) {                                                                   \
        return void_value();                                                                                           \
    }

// A native method that reports a fact of the platform, as an int or a narrower type.
#define CONSTANT_NATIVE(function, class_name, name, descriptor, value)                                                 \
    NATIVE(function, class_name, name, descriptor) {                                                                   \
        return int_value(value);                                                                                       \
    }

// Evaluates a call that may block in a safe region, so its arguments must not touch the heap. Can collect.
#define BLOCKING(call)                                                                                                 \
    ({                                                                                                                 \
        safe_region_enter();                                                                                           \
        __auto_type blocking_result = (call);                                                                          \
        safe_region_leave();                                                                                           \
        blocking_result;                                                                                               \
    })

// As BLOCKING, for a system call that is to be repeated when a signal interrupts it.
#define RESTARTING(call)                                                                                               \
    ({                                                                                                                 \
        __typeof__(call) restarting_result;                                                                            \
        do {                                                                                                           \
            restarting_result = BLOCKING(call);                                                                        \
        } while (restarting_result == -1 && errno == EINTR);                                                           \
        restarting_result;                                                                                             \
    })

// Declares a `char *` that is freed at the end of its block.
#define OWNED_TEXT __attribute__((cleanup(native_free_text))) char *
void native_free_text(char **text);

// The memory that a Java `long` addresses.
static inline void *native_pointer(Value value) {
    return (void *)(uintptr_t)value.j;
}

static inline Value pointer_value(const void *pointer) {
    return long_value((int64_t)(uintptr_t)pointer);
}

// These can collect, and return NULL with an exception pending.
Object *native_new_bytes(const void *bytes, size_t size);
Object *native_make_strings(size_t count, Object *(*make)(size_t index, void *context), void *context);
Object *native_new_strings(const char *const *texts, size_t count); // decoded as platform text
Object *native_unpack_strings(const char *texts, size_t count);     // the same, from C strings that lie back to back

// False, with the exception pending, unless `array` has `length` elements from `offset` on.
bool native_check_range(Object *array, int32_t offset, int32_t length);

// These set a field of a JDK class, which they find by name.
void native_set_int(Object *object, const char *name, int32_t value);
void native_set_long(Object *object, const char *name, int64_t value);
void native_set_ref(Object *object, const char *name, Object *value);

// A static field of a reference type.
static inline Ref *native_static_slot(KnownField id) {
    return (Ref *)(known_field(id)->owner->statics + known_offset(id));
}

// Throws with the description of errno as the message, or "SUBJECT (description)" if there is a subject.
void throw_errno(const char *class_name, const char *subject);

// Throws an IOException that describes errno if `result` is negative, and returns `result`.
int64_t check_io(int64_t result);
