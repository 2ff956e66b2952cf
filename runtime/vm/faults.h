// The exceptions that instructions throw, with HotSpot's messages. Compiled and interpreted code share them.
// Each function can collect, and leaves an exception pending.
#pragma once

#include "classes/class.h"

void throw_division_by_zero(void);
void throw_array_index(int32_t index, int32_t length);
void throw_array_store(const Class *value_class);
void throw_class_cast(const Class *class, const Class *target);

// Throws an `error` whose message is the class's name.
void throw_naming_class(const char *error, const Class *class);

void throw_not_implemented(const Class *receiver, const Class *interface);
void throw_inaccessible_implementation(const Class *receiver, const Method *selected);

// An AbstractMethodError, or an IncompatibleClassChangeError for a METHOD_CONFLICT.
void throw_abstract_method(const Class *receiver, const Method *selected);
void throw_unsatisfied_link(const Method *method);
