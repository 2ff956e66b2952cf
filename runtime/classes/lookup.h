// Finds members through superclasses and superinterfaces. Nothing here collects or checks access.
#pragma once

#include "classes/class.h"

// As sections 5.4.3.2 to 5.4.3.4 of the JVM specification have it.
Field *class_lookup_field(const Class *class, const char *name, const char *descriptor);
Method *class_lookup_method(const Class *class, const char *name, const char *descriptor) __attribute__((nonnull));

// What a call of an interface's method selects on an instance of `class` (section 5.4.6). If several default methods
// conflict, `rival` is set to a second; otherwise to NULL.
Method *class_lookup_implementation(const Class *class, const Method *method, Method **rival) __attribute__((nonnull));

static inline bool method_is_virtual(const Method *method) {
    return !(method->access & (ACC_STATIC | ACC_PRIVATE)) && *method->name != '<';
}
