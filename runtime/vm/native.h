// Defines the native methods of the class library:
//
//     NATIVE(object_hash_code, "java/lang/Object", "hashCode", "()I") {
//         return int_value(identity_hash(arguments[0].ref));
//     }
//
// Arguments take one Value each, the receiver first if there is one. They are roots, so `arguments[0].ref` is current
// after a collection. The thread is not in a safe region. To throw, leave an exception pending and return anything.
#pragma once

#include "classes/class.h"
#include "contract/image.h"

typedef Value NativeFunction(Value *arguments);

typedef struct Native {
    const char *class_name; // or ANY_JDK_CLASS
    const char *name;
    const char *descriptor;
    NativeFunction *function;
} Native;

// A closed image refers to the native methods that it needs by this symbol. Other executables keep the whole section.
#define NATIVE_SYMBOL(class_name, name, descriptor) "\"native:" class_name "." name descriptor "\""

#define NATIVE(function, class_name, name, descriptor)                                                                 \
    __attribute__((used)) static NativeFunction function;                                                              \
    __asm__(".globl " NATIVE_SYMBOL(class_name, name, descriptor) "\n.set " NATIVE_SYMBOL(class_name, name,            \
                                                                                          descriptor) ", " #function); \
    __attribute__((used, section("jvmc_natives"))) static const Native function##_native = {class_name, name,          \
                                                                                            descriptor, function};     \
    static Value function(__attribute__((unused)) Value *arguments)

// The same function under the name that a later release of the JDK has for it.
#define RENAMED_NATIVE(function, class_name, name, descriptor)                                                         \
    NATIVE_AT(__LINE__, function, class_name, name, descriptor)
#define NATIVE_AT(line, ...) NATIVE_ON_LINE(line, __VA_ARGS__)
#define NATIVE_ON_LINE(line, function, class_name, name, descriptor)                                                   \
    NATIVE(function##_##line, class_name, name, descriptor) {                                                          \
        return function(arguments);                                                                                    \
    }

// Stands for every native method that is not the JDK's, in an executable that has runtime/jni/.
NativeFunction jni_call;

// Returns NULL if there is none.
NativeFunction *native_find(const Method *method);

static inline Value void_value(void) {
    return (Value){.j = 0};
}

static inline Value int_value(int32_t value) {
    return (Value){.i = value};
}

static inline Value long_value(int64_t value) {
    return (Value){.j = value};
}

static inline Value float_value(float value) {
    return (Value){.f = value};
}

static inline Value double_value(double value) {
    return (Value){.d = value};
}

static inline Value ref_value(Object *value) {
    return (Value){.ref = value};
}
