// Method.invoke, Constructor.newInstance and the other calls that take their arguments in an array.
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "java/lang/reflect/boxes.h"
#include "java/lang/reflect/members.h"
#include "threads/continuation.h"
#include "vm/call.h"

#define OBJECT "Ljava/lang/Object;"
#define CONSTRUCTOR "Ljava/lang/reflect/Constructor;"
#define INVOKE_DESCRIPTOR "(Ljava/lang/reflect/Method;" OBJECT "[" OBJECT ")" OBJECT

static bool reject(const char *message) {
    throw_new("java/lang/IllegalArgumentException", message ? "%s" : NULL, message);
    return false;
}

// From JDK 21 on, the library expects the exceptions of a method handle, and makes its own from them.
static bool reject_argument(const Object *given, bool as_handle) {
    if (!as_handle) {
        return reject(given ? "argument type mismatch" : NULL);
    }
    throw_new(given ? "java/lang/ClassCastException" : "java/lang/NullPointerException", NULL);
    return false;
}

static bool convert_argument(Object *given, const Class *type, Value *converted) {
    if (type->kind != CLASS_PRIMITIVE) {
        converted->ref = given;
        return !given || class_is_subtype(object_class(given), type);
    }
    if (!given) {
        return false;
    }
    char letter = box_open(given, converted);
    return primitive_widen(converted, letter, class_letter(type));
}

// Collects only if it fails.
static bool convert_arguments(Object *executable, KnownField types_field, Object *given, Value *converted,
                              bool as_handle) {
    Object *types = heap_load(field_slot(executable, known_offset(types_field)));
    if ((given ? array_length(given) : 0) != array_length(types)) {
        return reject("wrong number of arguments");
    }
    for (int32_t i = 0; i < array_length(types); i++) {
        const Class *type = mirror_class(heap_load(element_slot(types, i)));
        if (!convert_argument(heap_load(element_slot(given, i)), type, &converted[i])) {
            return reject_argument(heap_load(element_slot(given, i)), as_handle);
        }
    }
    return true;
}

// Returns whether the call threw.
static bool wrap_exception(void) {
    Value thrown = {.ref = exception_take()};
    Object *wrapper = thrown.ref ? java_new(known_method(KNOWN_METHOD_INVOCATION_TARGET_EXCEPTION_NEW), &thrown) : NULL;
    if (wrapper) {
        exception_throw(wrapper);
    }
    return exception_pending();
}

static bool check_receiver(const Method *method, const Object *receiver) {
    if (!receiver) {
        throw_null_pointer();
        return false;
    }
    return class_is_subtype(object_class(receiver), method->owner) ||
           reject("object is not an instance of declaring class");
}

// `arguments` are a Method, a receiver and an array. The receiver goes in `values[0]` even if the method is static.
static bool prepare_call(const Method *method, const Value *arguments, Value *values, bool as_handle) {
    if (!class_initialize(method->owner) || (!method_is_static(method) && !check_receiver(method, arguments[1].ref))) {
        return false;
    }
    values[0] = arguments[1];
    return convert_arguments(arguments[0].ref, KNOWN_FIELD_REFLECT_METHOD_PARAMETER_TYPES, arguments[2].ref, values + 1,
                             as_handle);
}

static Value boxed_result(const Method *method, Value result) {
    return ref_value(box_make(descriptor_letter(descriptor_result(method->descriptor)), result));
}

NATIVE(reflection_invoke, "jdk/internal/reflect/NativeMethodAccessorImpl", "invoke0", INVOKE_DESCRIPTOR) {
    Method *method = reflected_method(arguments[0].ref);
    Value values[method->argument_slots + 1];
    if (!prepare_call(method, arguments, values, false)) {
        return void_value();
    }
    Value result = method_is_static(method) ? java_call(method, values + 1) : java_call_virtual(method, values);
    return wrap_exception() ? void_value() : boxed_result(method, result);
}

NATIVE(reflection_new_instance, "jdk/internal/reflect/NativeConstructorAccessorImpl", "newInstance0",
       "(" CONSTRUCTOR "[" OBJECT ")" OBJECT) {
    Method *constructor = reflected_method(arguments[0].ref);
    Value values[constructor->argument_slots];
    if (!class_initialize(constructor->owner) ||
        !convert_arguments(arguments[0].ref, KNOWN_FIELD_REFLECT_CONSTRUCTOR_PARAMETER_TYPES, arguments[1].ref, values,
                           false)) {
        return void_value();
    }
    Object *instance = java_new(constructor, values);
    return ref_value(wrap_exception() ? NULL : instance);
}

NATIVE(reflection_construct, "jdk/internal/reflect/SuperclassConstructorAccessor", "construct",
       "(" CONSTRUCTOR OBJECT "[" OBJECT ")V") {
    Method *constructor = reflected_method(arguments[0].ref);
    Value values[constructor->argument_slots];
    values[0] = arguments[1];
    if (check_receiver(constructor, arguments[1].ref) &&
        convert_arguments(arguments[0].ref, KNOWN_FIELD_REFLECT_CONSTRUCTOR_PARAMETER_TYPES, arguments[2].ref,
                          values + 1, false)) {
        java_call(constructor, values);
        wrap_exception();
    }
    return void_value();
}

// A virtual thread can give up its carrier under a reflective call, as under the method handle that `java` would use.
static Value call_last(Method *method, const Value *values) {
    if (current_thread->carrier && !(method->access & (ACC_NATIVE | ACC_ABSTRACT))) {
        continuation_tail_call(method, values);
    }
    return java_call(method, values);
}

#define FOR_BITS_DESCRIPTOR "(Ljava/lang/reflect/Method;" OBJECT "[" OBJECT ")J"

NATIVE(proxy_invoke_unselected, "java/lang/reflect/Proxy", "invokeUnselected", INVOKE_DESCRIPTOR) {
    Method *method = reflected_method(arguments[0].ref);
    Value values[method->argument_slots + 1];
    return prepare_call(method, arguments, values, false) ? call_last(method, values) : void_value();
}

RENAMED_NATIVE(proxy_invoke_unselected, "java/lang/reflect/Proxy", "invokeUnselectedForBits", FOR_BITS_DESCRIPTOR)

#define METHOD_ACCESSOR "jdk/internal/reflect/DirectMethodHandleAccessor"
#define CONSTRUCTOR_ACCESSOR "jdk/internal/reflect/DirectConstructorHandleAccessor"

NATIVE(reflection_invoke_unwrapped, METHOD_ACCESSOR, "invokeForReference", INVOKE_DESCRIPTOR) {
    Method *method = reflected_method(arguments[0].ref);
    Value values[method->argument_slots + 1];
    if (!prepare_call(method, arguments, values, true)) {
        return void_value();
    }
    if (method_is_static(method)) {
        return call_last(method, values + 1);
    }
    Method *selected = class_select_method(object_class(values[0].ref), method);
    return selected ? call_last(selected, values) : java_call_virtual(method, values);
}

RENAMED_NATIVE(reflection_invoke_unwrapped, METHOD_ACCESSOR, "invokeForBits", FOR_BITS_DESCRIPTOR)

// The class has been initialised.
NATIVE(reflection_allocate, CONSTRUCTOR_ACCESSOR, "allocate", "(Ljava/lang/Class;)" OBJECT) {
    Class *class = mirror_class(arguments[0].ref);
    if (class->access & ACC_ABSTRACT) {
        throw_new("java/lang/InstantiationException", "%s", text_of_class(class).text);
        return void_value();
    }
    Object *instance = heap_new_instance(class);
    HANDLE(instance);
    if (instance && class->flags & CLASS_FINALIZABLE) {
        heap_register_finalizer(instance);
    }
    return ref_value(instance);
}

NATIVE(reflection_construct_unwrapped, CONSTRUCTOR_ACCESSOR, "construct", "(" CONSTRUCTOR OBJECT "[" OBJECT ")V") {
    Method *constructor = reflected_method(arguments[0].ref);
    Value values[constructor->argument_slots];
    values[0] = arguments[1];
    if (!convert_arguments(arguments[0].ref, KNOWN_FIELD_REFLECT_CONSTRUCTOR_PARAMETER_TYPES, arguments[2].ref,
                           values + 1, true)) {
        return void_value();
    }
    return call_last(constructor, values);
}

static bool fits_registers(const Method *method, int32_t words, int32_t floats) {
    words -= !method_is_static(method);
    for (const char *type = method->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        *(*type == 'F' || *type == 'D' ? &floats : &words) -= 1;
    }
    return words >= 0 && floats >= 0;
}

NATIVE(register_call_address, "jdk/internal/reflect/RegisterCall", "callableAddress",
       "(Ljava/lang/reflect/Executable;II)J") {
    const Method *method = reflected_method(arguments[0].ref);
    const Class *owner = method->owner;
    bool is_special = *method->name == '<' && (owner->flags & CLASS_FINALIZABLE || owner->access & ACC_ABSTRACT);
    return long_value(owner->state == CLASS_INITIALIZED && !is_special &&
                              fits_registers(method, arguments[1].i, arguments[2].i)
                          ? (intptr_t)method
                          : 0);
}
