// java.lang.reflect.Array.
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "classfile/names.h"
#include "java/lang/reflect/boxes.h"
#include "java/lang/reflect/members.h"
#include "vm/arrays.h"

#define ARRAY "java/lang/reflect/Array"
#define OBJECT "Ljava/lang/Object;"

static const char illegal_argument[] = "java/lang/IllegalArgumentException";

static bool check_array(const Object *array) {
    if (!array) {
        throw_null_pointer();
    } else if (!class_is_array(object_class(array))) {
        throw_new(illegal_argument, "Argument is not an array");
    }
    return !exception_pending();
}

// The element that the first two arguments name, or NULL with an exception pending.
static void *element_address(const Value *arguments, bool must_be_primitive) {
    Object *array = arguments[0].ref;
    int32_t index = arguments[1].i;
    if (!check_array(array)) {
        return NULL;
    }
    if (must_be_primitive && object_class(array)->kind != CLASS_PRIMITIVE_ARRAY) {
        throw_new(illegal_argument, "Argument is not an array of primitive type");
        return NULL;
    }
    if (index < 0 || index >= array_length(array)) {
        throw_new("java/lang/ArrayIndexOutOfBoundsException", NULL);
        return NULL;
    }
    return (char *)array_elements(array) + ((size_t)index << object_class(array)->element_shift);
}

static char element_letter(const Object *array) {
    return descriptor_letter(object_class(array)->name + 1);
}

static bool widen(Value *value, char from, char to) {
    if (!primitive_widen(value, from, to)) {
        throw_new(illegal_argument, "argument type mismatch");
    }
    return !exception_pending();
}

static Value get_primitive(const Value *arguments, char wanted) {
    const void *address = element_address(arguments, true);
    if (!address) {
        return void_value();
    }
    char letter = element_letter(arguments[0].ref);
    Value value = primitive_load(address, letter);
    return widen(&value, letter, wanted) ? value : void_value();
}

static Value set_primitive(const Value *arguments, char given, Value value) {
    void *address = element_address(arguments, true);
    if (address && widen(&value, given, element_letter(arguments[0].ref))) {
        primitive_store(address, element_letter(arguments[0].ref), value);
    }
    return void_value();
}

#define ACCESSORS(Type, descriptor)                                                                                    \
    NATIVE(array_get_##Type, ARRAY, "get" #Type, "(" OBJECT "I)" descriptor) {                                         \
        return get_primitive(arguments, *(descriptor));                                                                \
    }                                                                                                                  \
    NATIVE(array_set_##Type, ARRAY, "set" #Type, "(" OBJECT "I" descriptor ")V") {                                     \
        return set_primitive(arguments, *(descriptor), arguments[2]);                                                  \
    }

ACCESSORS(Boolean, "Z")
ACCESSORS(Byte, "B")
ACCESSORS(Char, "C")
ACCESSORS(Short, "S")
ACCESSORS(Int, "I")
ACCESSORS(Long, "J")
ACCESSORS(Float, "F")
ACCESSORS(Double, "D")

NATIVE(array_get_length, ARRAY, "getLength", "(" OBJECT ")I") {
    return int_value(check_array(arguments[0].ref) ? array_length(arguments[0].ref) : 0);
}

NATIVE(array_get, ARRAY, "get", "(" OBJECT "I)" OBJECT) {
    const void *address = element_address(arguments, false);
    if (!address) {
        return void_value();
    }
    char letter = element_letter(arguments[0].ref);
    return ref_value(letter == 'L' ? heap_load(address) : box_make(letter, primitive_load(address, letter)));
}

NATIVE(array_set, ARRAY, "set", "(" OBJECT "I" OBJECT ")V") {
    Ref *address = element_address(arguments, false);
    if (!address) {
        return void_value();
    }
    Object *given = arguments[2].ref;
    const Class *component = object_class(arguments[0].ref)->component;
    if (component->kind == CLASS_PRIMITIVE && given) {
        Value value = void_value();
        char letter = box_open(given, &value);
        return set_primitive(arguments, letter, value);
    }
    if (component->kind == CLASS_PRIMITIVE) {
        throw_new(illegal_argument, NULL);
    } else if (given && !class_is_subtype(object_class(given), component)) {
        throw_new(illegal_argument, "array element type mismatch");
    } else {
        heap_store(address, given);
    }
    return void_value();
}

static Class *array_class(const Object *mirror, int32_t dimensions) {
    if (!mirror) {
        throw_null_pointer();
        return NULL;
    }
    Class *class = mirror_class(mirror);
    for (; class && dimensions > 0; dimensions--) {
        if (class_letter(class) == 'V' || strspn(class->name, "[") == MAXIMUM_DIMENSIONS) {
            throw_new("java/lang/IllegalArgumentException", NULL);
            return NULL;
        }
        class = class_array_or_throw(class);
    }
    return class;
}

NATIVE(array_new, ARRAY, "newArray", "(Ljava/lang/Class;I)" OBJECT) {
    if (arguments[0].ref && arguments[1].i < 0) {
        throw_new("java/lang/NegativeArraySizeException", "%d", arguments[1].i);
        return void_value();
    }
    Class *class = array_class(arguments[0].ref, 1);
    return ref_value(class ? heap_new_array(class, arguments[1].i) : NULL);
}

NATIVE(array_new_multi, ARRAY, "multiNewArray", "(Ljava/lang/Class;[I)" OBJECT) {
    if (!check_array(arguments[1].ref)) {
        return void_value();
    }
    int32_t count = array_length(arguments[1].ref);
    if (count == 0 || count > MAXIMUM_DIMENSIONS) {
        throw_new(illegal_argument, NULL);
        return void_value();
    }
    int32_t lengths[MAXIMUM_DIMENSIONS];
    memcpy(lengths, array_elements(arguments[1].ref), (size_t)count * sizeof *lengths);
    Class *class = array_class(arguments[0].ref, count);
    return ref_value(class ? arrays_new_multi(class, lengths, count) : NULL);
}
