// Makes nested arrays and copies between arrays, with the checks in HotSpot's order and its messages.
#include "vm/arrays.h"

#include <string.h>

#include "classes/messages.h"
#include "heap/heap.h"
#include "platform/copy.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

#define STORE_ERROR "java/lang/ArrayStoreException"
#define INDEX_ERROR "java/lang/ArrayIndexOutOfBoundsException"

static Object *new_nested(Class *class, const int32_t *lengths, int32_t count) {
    Object *array = heap_new_array(class, lengths[0]);
    HANDLE(array);
    for (int32_t i = 0; array && count > 1 && i < lengths[0]; i++) {
        Object *element = new_nested(class->component, lengths + 1, count - 1);
        if (!element) {
            return NULL;
        }
        heap_store(element_slot(array, i), element);
    }
    return array;
}

Object *arrays_new_multi(Class *class, const int32_t *lengths, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (lengths[i] < 0) {
            throw_new("java/lang/NegativeArraySizeException", "%d", lengths[i]);
            return NULL;
        }
    }
    return new_nested(class, lengths, count);
}

static const char *element_kind(const Class *array_class) {
    return array_class->kind == CLASS_REFERENCE_ARRAY ? "object array" : array_class->component->name;
}

__attribute__((cold)) static void throw_bad_types(const Class *from, const Class *to) {
    if (!class_is_array(from)) {
        throw_new(STORE_ERROR, "arraycopy: source type %s is not an array", text_of_class(from).text);
    } else if (!class_is_array(to)) {
        throw_new(STORE_ERROR, "arraycopy: destination type %s is not an array", text_of_class(to).text);
    } else {
        throw_new(STORE_ERROR, "arraycopy: type mismatch: can not copy %s[] into %s[]", element_kind(from),
                  element_kind(to));
    }
}

__attribute__((cold)) static void throw_bad_element(const Class *from, const Class *to) {
    if (class_is_subtype(to, from)) {
        throw_new(STORE_ERROR,
                  "arraycopy: element type mismatch: can not cast one of the elements of %s[] to the type of the "
                  "destination array, %s",
                  text_of_class(from).text, text_of_class(to).text);
    } else {
        throw_new(STORE_ERROR, "arraycopy: type mismatch: can not copy %s[] into %s[]", text_of_class(from).text,
                  text_of_class(to).text);
    }
}

__attribute__((cold)) static void throw_outside(const char *which, int64_t index, const Object *array) {
    throw_new(INDEX_ERROR, "arraycopy: %s index %lld out of bounds for %s[%d]", which, (long long)index,
              element_kind(object_class(array)), array_length(array));
}

static bool check_ranges(const Object *from, int64_t from_index, const Object *to, int64_t to_index, int32_t length) {
    if (from_index < 0) {
        throw_outside("source", from_index, from);
    } else if (to_index < 0) {
        throw_outside("destination", to_index, to);
    } else if (length < 0) {
        throw_new(INDEX_ERROR, "arraycopy: length %d is negative", length);
    } else if (from_index + length > array_length(from)) {
        throw_outside("last source", from_index + length, from);
    } else if (to_index + length > array_length(to)) {
        throw_outside("last destination", to_index + length, to);
    } else {
        return true;
    }
    return false;
}

// The elements before one of the wrong type are copied.
static void copy_checking_each(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length) {
    const Class *component = object_class(to)->component;
    for (int32_t i = 0; i < length; i++) {
        Object *element = heap_load(element_slot(from, from_index + i));
        if (element && object_class(element) != component && !class_is_subtype(object_class(element), component)) {
            throw_bad_element(object_class(from)->component, component);
            return;
        }
        heap_store(element_slot(to, to_index + i), element);
    }
}

void arrays_copy_unchecked(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length) {
    if (object_class(to)->kind == CLASS_REFERENCE_ARRAY) {
        heap_copy_refs(element_slot(to, to_index), element_slot(from, from_index), (size_t)length);
        return;
    }
    unsigned shift = object_class(to)->element_shift;
    char *target = (char *)array_elements(to) + ((size_t)to_index << shift);
    const char *source = (char *)array_elements(from) + ((size_t)from_index << shift);
    if (shift) {
        copy_elements(target, source, (size_t)length << shift);
    } else {
        memmove(target, source, (size_t)length);
    }
}

void arrays_copy(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t length) {
    if (!from || !to) {
        throw_null_pointer();
        return;
    }
    const Class *from_class = object_class(from);
    const Class *to_class = object_class(to);
    bool holds_references = from_class->kind == CLASS_REFERENCE_ARRAY && to_class->kind == CLASS_REFERENCE_ARRAY;
    if (!holds_references && (from_class != to_class || from_class->kind != CLASS_PRIMITIVE_ARRAY)) {
        throw_bad_types(from_class, to_class);
        return;
    }
    if (!check_ranges(from, from_index, to, to_index, length)) {
        return;
    }
    if (from_class == to_class || class_is_subtype(from_class, to_class)) {
        arrays_copy_unchecked(from, from_index, to, to_index, length);
    } else {
        copy_checking_each(from, from_index, to, to_index, length);
    }
}
