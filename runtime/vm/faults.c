// Words the exceptions that instructions throw.
#include "vm/faults.h"

#include <stdio.h>

#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "contract/known.h"
#include "vm/exceptions.h"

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
    throw_new(error, "%s", text_of_class(class).text);
}

void throw_array_store(const Class *value_class) {
    throw_naming_class("java/lang/ArrayStoreException", value_class);
}

void throw_class_cast(const Class *class, const Class *target) {
    char message[4 * MESSAGE_TEXT_SIZE];
    snprintf(message, sizeof message, "class %s cannot be cast to class %s (%s)", text_of_class(class).text,
             text_of_class(target).text, text_of_places(class, target).text);
    throw_constructed(known_method(KNOWN_METHOD_CLASS_CAST_EXCEPTION_NEW), message);
}

void throw_not_implemented(const Class *receiver, const Class *interface) {
    throw_new(CHANGE_ERROR, "Class %s does not implement the requested interface %s", text_of_class(receiver).text,
              text_of_class(interface).text);
}

void throw_inaccessible_implementation(const Class *receiver, const Method *selected) {
    MemberReference member = {receiver->name, selected->name, selected->descriptor};
    throw_new("java/lang/IllegalAccessError", "'%s'", text_of_member(member).text);
}

void throw_unsatisfied_link(const Method *method) {
    throw_new("java/lang/UnsatisfiedLinkError", "'%s'", text_of_method(method).text);
}

static void throw_conflict(const Class *receiver, const Method *conflict) {
    Arena arena = {0};
    const char *list = "";
    for (uint32_t i = 0; i <= receiver->itable_mask; i++) {
        const Class *interface = receiver->itable[i].interface;
        const Method *method =
            interface ? class_declared_method(interface, conflict->name, conflict->descriptor) : NULL;
        if (method && !(method->access & (ACC_ABSTRACT | ACC_STATIC | ACC_PRIVATE))) {
            list = arena_format(&arena, "%s %s.%s", list, interface->name, method->name);
        }
    }
    throw_new(CHANGE_ERROR, "Conflicting default methods:%s", list);
    arena_free(&arena);
}

void throw_abstract_method(const Class *receiver, const Method *selected) {
    if (selected->flags & METHOD_CONFLICT) {
        throw_conflict(receiver, selected);
        return;
    }
    throw_new("java/lang/AbstractMethodError",
              "Receiver class %s does not define or inherit an implementation of the resolved method "
              "'abstract %s %s(%s)' of %s %s.",
              text_of_class(receiver).text, text_of_type(descriptor_result(selected->descriptor)).text, selected->name,
              text_of_parameters(selected->descriptor).text,
              class_is_interface(selected->owner) ? "interface" : "abstract class",
              text_of_class(selected->owner).text);
}
