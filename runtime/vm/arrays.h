// The operations on whole arrays that compiled code, the interpreter and the library share. Both can throw.
#pragma once

#include "classes/class.h"
#include "classfile/names.h"

// MULTIANEWARRAY. `lengths` is outside the heap, and `class` has at least `count` dimensions.
Object *arrays_new_multi(Class *class, const int32_t *lengths, int32_t count);

// System.arraycopy, with every check. Collects only if it throws.
void arrays_copy(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length);

// For ranges that are in bounds and elements that all suit `to`. Neither collects nor throws.
void arrays_copy_unchecked(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length);
