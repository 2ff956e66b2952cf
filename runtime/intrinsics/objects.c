// Questions about classes, and copies between arrays whose types only the run knows.
#include "contract/leaves.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "vm/arrays.h"

int32_t leaf_class_is_interface(Object *mirror) {
    return class_is_interface(mirror_class(mirror));
}

int32_t leaf_class_modifiers(Object *mirror) {
    return (int32_t)class_modifiers(mirror_class(mirror));
}

int32_t leaf_class_access(Object *mirror) {
    return mirror_class(mirror)->access;
}

Object *leaf_superclass(Object *mirror) {
    const Class *class = mirror_class(mirror);
    return class->super && !class_is_interface(class) ? class_mirror(class->super) : NULL;
}

Attempt leaf_is_assignable_from(Object *mirror, Object *other) {
    return other ? class_is_subtype(mirror_class(other), mirror_class(mirror)) : LEAF_DECLINED;
}

int64_t leaf_select_method(int64_t method, Object *receiver) {
    return (intptr_t)class_select_method(object_class(receiver), (Method *)(intptr_t)method);
}

Class *leaf_array_class(Object *mirror) {
    return mirror ? mirror_class(mirror)->array_class : NULL;
}

Attempt leaf_array_length(Object *array) {
    return array && class_is_array(object_class(array)) ? array_length(array) : LEAF_DECLINED;
}

Attempt leaf_array_copy(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    if (!from || !to) {
        return LEAF_DECLINED;
    }
    const Class *class = object_class(to);
    if (!class_is_array(class) || (object_class(from) != class && !class_is_subtype(object_class(from), class)) ||
        !array_holds(from, from_index, count, 0) || !array_holds(to, to_index, count, 0)) {
        return LEAF_DECLINED;
    }
    arrays_copy_unchecked(from, from_index, to, to_index, count);
    return LEAF_DONE;
}

Attempt leaf_fill_reference_range(Object *array, int32_t start, int32_t end, Object *value) {
    if (!array_holds(array, start, (int64_t)end - start, 0) ||
        (value && !class_is_subtype(object_class(value), object_class(array)->component))) {
        return LEAF_DECLINED;
    }
    heap_fill_refs(element_slot(array, start), value, (size_t)(end - start));
    return LEAF_DONE;
}

Attempt leaf_fill_references(Object *array, Object *value) {
    return array ? leaf_fill_reference_range(array, 0, array_length(array), value) : LEAF_DECLINED;
}
