// What Unsafe knows of classes: where fields and elements lie, initialisation, and instances without constructors.
#include "jdk/internal/misc/unsafe.h"
#include "loading/runtime_classes.h"
#include "vm/call.h"
#include "vm/entries.h"
#include "vm/faults.h"
#include "vm/strings.h"

#define CLASS "Ljava/lang/Class;"
#define REFLECTED_FIELD "Ljava/lang/reflect/Field;"

// Throws and returns NULL if the field is not of the kind wanted.
static const Field *reflected_field(Object *object, bool wants_static) {
    const Field *field = unsafe_reflected_field(object);
    if ((bool)(field->access & ACC_STATIC) != wants_static) {
        throw_new("java/lang/IllegalArgumentException", NULL);
        return NULL;
    }
    return field;
}

NATIVE(unsafe_object_field_offset, UNSAFE, "objectFieldOffset0", "(" REFLECTED_FIELD ")J") {
    const Field *field = reflected_field(arguments[1].ref, false);
    return field ? long_value(unsafe_field_offset(field)) : void_value();
}

NATIVE(unsafe_static_field_offset, UNSAFE, "staticFieldOffset0", "(" REFLECTED_FIELD ")J") {
    const Field *field = reflected_field(arguments[1].ref, true);
    return field ? long_value(unsafe_field_offset(field)) : void_value();
}

NATIVE(unsafe_static_field_base, UNSAFE, "staticFieldBase0", "(" REFLECTED_FIELD ")Ljava/lang/Object;") {
    reflected_field(arguments[1].ref, true);
    return ref_value(NULL);
}

NATIVE(unsafe_named_field_offset, UNSAFE, "objectFieldOffset1", "(" CLASS "Ljava/lang/String;)J") {
    OWNED_TEXT name = string_to_utf8(arguments[2].ref);
    const Field *field = class_declared_field(mirror_class(arguments[1].ref), name, NULL);
    if (!field) {
        throw_new("java/lang/InternalError", "%s", name);
        return void_value();
    }
    return long_value(unsafe_field_offset(field));
}

static const Class *array_class_argument(Object *mirror) {
    const Class *class = mirror_class(mirror);
    if (!class_is_array(class)) {
        throw_new("java/lang/IllegalArgumentException", "not an array class");
        return NULL;
    }
    return class;
}

NATIVE(unsafe_array_base_offset, UNSAFE, "arrayBaseOffset0", "(" CLASS ")I") {
    return array_class_argument(arguments[1].ref) ? int_value(ARRAY_ELEMENTS_OFFSET) : void_value();
}

NATIVE(unsafe_array_index_scale, UNSAFE, "arrayIndexScale0", "(" CLASS ")I") {
    const Class *class = array_class_argument(arguments[1].ref);
    return class ? int_value(1 << class->element_shift) : void_value();
}

NATIVE(unsafe_should_be_initialized, UNSAFE, "shouldBeInitialized0", "(" CLASS ")Z") {
    return int_value(mirror_class(arguments[1].ref)->state != CLASS_INITIALIZED);
}

NATIVE(unsafe_ensure_class_initialized, UNSAFE, "ensureClassInitialized0", "(" CLASS ")V") {
    class_initialize(mirror_class(arguments[1].ref));
    return void_value();
}

NATIVE(unsafe_allocate_instance, UNSAFE, "allocateInstance", "(" CLASS ")Ljava/lang/Object;") {
    return ref_value(entry_allocate_instance(arguments[1].ref));
}

NATIVE(unsafe_define_class, UNSAFE, "defineClass0",
       "(Ljava/lang/String;[BIILjava/lang/ClassLoader;Ljava/security/ProtectionDomain;)" CLASS) {
    enum { NAME = 1, BYTES, OFFSET, LENGTH, LOADER, DOMAIN };
    Value reordered[] = {arguments[LOADER], arguments[NAME],   arguments[BYTES], arguments[OFFSET],
                         arguments[LENGTH], arguments[DOMAIN], ref_value(NULL)};
    return java_call(known_method(KNOWN_METHOD_UNSAFE_DEFINE_CLASS), reordered);
}

NATIVE(unsafe_throw_exception, UNSAFE, "throwException", "(Ljava/lang/Throwable;)V") {
    if (arguments[1].ref) {
        exception_throw(arguments[1].ref);
    } else {
        throw_null_pointer();
    }
    return void_value();
}
