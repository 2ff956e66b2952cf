// The services of contract/entries.def that are the same with an operating system and without one.
#include <string.h>

#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "vm/arrays.h"
#include "vm/entries.h"
#include "vm/exceptions.h"

void entry_initialize(Class *class) {
    class_initialize(class);
}

Object *entry_new_instance(Class *class) {
    return heap_new_instance(class);
}

Object *entry_new_array(Class *class, int32_t length) {
    return heap_new_array(class, length);
}

Object *entry_new_multi_array(Class *class, Object *lengths) {
    int32_t copy[array_length(lengths)];
    memcpy(copy, array_elements(lengths), sizeof copy);
    return arrays_new_multi(class, copy, array_length(lengths));
}

void entry_array_copy(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length) {
    arrays_copy(from, from_index, to, to_index, length);
}

void entry_throw(Object *throwable) {
    exception_throw(throwable);
}

void entry_throw_null_pointer(void) {
    throw_null_pointer();
}
