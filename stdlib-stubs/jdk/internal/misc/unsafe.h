// What the files of jdk.internal.misc.Unsafe's native methods share.
#pragma once

#include "jdk/internal/jvmc/native_support.h"

#define UNSAFE "jdk/internal/misc/Unsafe"

// The variable that two arguments name: an object and an offset in it, or null and an address. A static field is of
// the second kind. The result is good until the next collection.
static inline void *unsafe_address(const Value *base_and_offset) {
    return (void *)((uintptr_t)base_and_offset[0].ref + (uintptr_t)base_and_offset[1].j);
}

static inline int64_t unsafe_field_offset(const Field *field) {
    return (int64_t)(field->access & ACC_STATIC ? (uintptr_t)field->owner->statics : 0) + field->offset;
}

// The field that a java.lang.reflect.Field stands for.
static inline const Field *unsafe_reflected_field(Object *object) {
    const Class *owner = mirror_class(heap_load(field_slot(object, known_offset(KNOWN_FIELD_UNSAFE_FIELD_CLASS))));
    return &owner->fields[FIELD(int32_t, object, known_offset(KNOWN_FIELD_UNSAFE_FIELD_SLOT))];
}
