// Words the exceptions that instructions throw.
#include "vm/faults.h"

#include <stdio.h>

#include "classes/loader.h"
#include "classfile/descriptor.h"
#include "vm/exceptions.h"
#include "vm/known.h"
#include "vm/type_names.h"

#define CHANGE_ERROR "java/lang/IncompatibleClassChangeError"

void throw_division_by_zero(void) {
    throw_constructed(known_method(KNOWN_METHOD_ARITHMETIC_EXCEPTION_NEW), "/ by zero");
}

void throw_array_index(int32_t index, int32_t length) {
    char message[64];
    snprintf(message, sizeof message, "Index %d out of bounds for length %d", index, length);
    throw_constructed(known_method(KNOWN_METHOD_ARRAY_INDEX_EXCEPTION_NEW), message);
}

void throw_naming_class(const char *error, const Class *class) {
    Arena arena = {0};
    throw_new(error, "%s", type_name_of_class(&arena, class->name));
    arena_free(&arena);
}

void throw_array_store(const Class *value_class) {
    throw_naming_class("java/lang/ArrayStoreException", value_class);
}

static const char *describe_home(Arena *arena, const Class *class) {
    while (class->component) {
        class = class->component;
    }
    const char *module = class->kind == CLASS_PRIMITIVE ? "java.base" : class->module;
    const char *label = class->loader->label ? class->loader->label : "'bootstrap'";
    return arena_format(arena, "%s%s of loader %s", module ? "module " : "unnamed module", module ? module : "", label);
}

void throw_class_cast(const Class *class, const Class *target) {
    Arena arena = {0};
    const char *name = type_name_of_class(&arena, class->name);
    const char *target_name = type_name_of_class(&arena, target->name);
    const char *home = describe_home(&arena, class);
    const char *target_home = describe_home(&arena, target);
    const char *homes = strcmp(home, target_home) == 0
                            ? arena_format(&arena, "%s and %s are in %s", name, target_name, home)
                            : arena_format(&arena, "%s is in %s; %s is in %s", name, home, target_name, target_home);
    throw_constructed(known_method(KNOWN_METHOD_CLASS_CAST_EXCEPTION_NEW),
                      arena_format(&arena, "class %s cannot be cast to class %s (%s)", name, target_name, homes));
    arena_free(&arena);
}

void throw_not_implemented(const Class *receiver, const Class *interface) {
    Arena arena = {0};
    throw_new(CHANGE_ERROR, "Class %s does not implement the requested interface %s",
              type_name_of_class(&arena, receiver->name), type_name_of_class(&arena, interface->name));
    arena_free(&arena);
}

// "int a.B.name(long)", or "int name(long)" for a NULL class.
static const char *describe_method(Arena *arena, const Class *class, const Method *method) {
    return arena_format(arena, "%s %s%s%s(%s)", type_name_of_descriptor(arena, descriptor_result(method->descriptor)),
                        class ? type_name_of_class(arena, class->name) : "", class ? "." : "", method->name,
                        type_names_of_parameters(arena, method->descriptor, type_name_of_descriptor));
}

static void throw_naming_method(const char *error, const Class *class, const Method *method) {
    Arena arena = {0};
    throw_new(error, "'%s'", describe_method(&arena, class, method));
    arena_free(&arena);
}

void throw_inaccessible_implementation(const Class *receiver, const Method *selected) {
    throw_naming_method("java/lang/IllegalAccessError", receiver, selected);
}

void throw_unsatisfied_link(const Method *method) {
    throw_naming_method("java/lang/UnsatisfiedLinkError", method->owner, method);
}

static const char *list_defaults(Arena *arena, const Class *receiver, const Method *conflict) {
    const char *list = "";
    for (uint32_t i = 0; i <= receiver->itable_mask; i++) {
        const Class *interface = receiver->itable[i].interface;
        const Method *method =
            interface ? class_declared_method(interface, conflict->name, conflict->descriptor) : NULL;
        if (method && !(method->access & (ACC_ABSTRACT | ACC_STATIC | ACC_PRIVATE))) {
            list = arena_format(arena, "%s %s.%s", list, interface->name, method->name);
        }
    }
    return list;
}

void throw_abstract_method(const Class *receiver, const Method *selected) {
    Arena arena = {0};
    if (selected->flags & METHOD_CONFLICT) {
        throw_new(CHANGE_ERROR, "Conflicting default methods:%s", list_defaults(&arena, receiver, selected));
    } else {
        throw_new("java/lang/AbstractMethodError",
                  "Receiver class %s does not define or inherit an implementation of the resolved method "
                  "'abstract %s' of %s %s.",
                  type_name_of_class(&arena, receiver->name), describe_method(&arena, NULL, selected),
                  class_is_interface(selected->owner) ? "interface" : "abstract class",
                  type_name_of_class(&arena, selected->owner->name));
    }
    arena_free(&arena);
}
