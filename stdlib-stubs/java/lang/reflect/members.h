// Makes the objects of core reflection from class files. Unless it says otherwise, a function here can collect, and
// returns NULL or false with an exception pending.
#pragma once

#include "classfile/reader.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "vm/strings.h"

// A member's `slot` is its index in its class.
Object *reflect_field(const Field *field);
Object *reflect_method(const Method *method); // a Method or a Constructor
Method *reflected_method(Object *executable); // does not collect

// Whether nothing may change the field, even after setAccessible. Does not collect.
bool field_is_trusted_final(const Field *field);

// A blank instance of a boot class.
Object *reflect_new(const char *class_name);

// Sets a field of `*holder`, a variable with a handle, unless making `value` threw.
bool reflect_set(Object **holder, const char *name, Object *value);

// An array of `count` results of `make`, less those that are NULL.
typedef Object *ElementMaker(unsigned index, void *context);
Object *reflect_array(const char *array_class_name, unsigned count, ElementMaker *make, void *context);

// These also return NULL when there is no such attribute.
Object *reflect_bytes(Attributes attributes, const char *name);
Object *reflect_signature(const ConstantPool *pool, Attributes attributes);

// The mirror of a type in a descriptor of `user`.
Object *reflect_type(const Class *user, const char *type);
Class *reflect_resolve(ConstantPool *pool, unsigned index);

static inline Value mirror_value(const Class *class) {
    return ref_value(class ? class_mirror(class) : NULL);
}

// A class that has no file, such as an array, has none. Does not collect.
static inline Attributes class_attributes(Class *class) {
    return class->kind == CLASS_INSTANCE ? class_file_of(class)->attributes : (Attributes){0};
}
