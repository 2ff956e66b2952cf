// The names by which code and image refer to each other. Each depends only on the thing named, so that code stays
// cacheable, and holds only characters that need no escape between double quotes in LLVM IR or assembly.
// The strings last as long as the process. Any thread may call these.
#pragma once

#include "classes/class.h"

// The image holds whatever these have named.
const char *symbol_class(const Class *class);
const char *symbol_mirror(const Class *class);
const char *symbol_statics(const Class *class);
const char *symbol_method(const Method *method); // its Method structure

// Whether one of the above has been asked for this Class or Method.
bool symbols_name(const void *thing);

// The runtime defines this for each native method that it has: see vm/native.h.
const char *symbol_native(const char *class_name, const Method *method);

// Firmware defines this ClassState for each class that has to be initialised.
const char *symbol_state(const Class *class);

// The image defines this String object for each of Program.literals.
const char *symbol_literal(const char *text);

// Code generation defines this for each compiled method, and as a thunk for others that compiled code calls directly.
const char *symbol_code(const Method *method);
