// Unsafe's loads, stores, atomic updates and fences, as the interpreter runs them. Compiled code has them inline.
#include <stdatomic.h>
#include <string.h>

#include "jdk/internal/misc/unsafe.h"

#define VARIABLE "Ljava/lang/Object;J"
#define REFERENCE "Ljava/lang/Object;"

// A plain access may be unaligned. `member` is the one of Value that carries the type.
#define PRIMITIVE_ACCESSES(name, Name, Type, letter, member)                                                           \
    NATIVE(unsafe_get_##name, UNSAFE, "get" Name, "(" VARIABLE ")" letter) {                                           \
        Type value;                                                                                                    \
        memcpy(&value, unsafe_address(arguments + 1), sizeof value);                                                   \
        return (Value){.member = value};                                                                               \
    }                                                                                                                  \
    NATIVE(unsafe_put_##name, UNSAFE, "put" Name, "(" VARIABLE letter ")V") {                                          \
        Type value = (Type)arguments[3].member;                                                                        \
        memcpy(unsafe_address(arguments + 1), &value, sizeof value);                                                   \
        return void_value();                                                                                           \
    }                                                                                                                  \
    NATIVE(unsafe_get_volatile_##name, UNSAFE, "get" Name "Volatile", "(" VARIABLE ")" letter) {                       \
        _Atomic(Type) *variable = unsafe_address(arguments + 1);                                                       \
        return (Value){.member = atomic_load(variable)};                                                               \
    }                                                                                                                  \
    NATIVE(unsafe_put_volatile_##name, UNSAFE, "put" Name "Volatile", "(" VARIABLE letter ")V") {                      \
        _Atomic(Type) *variable = unsafe_address(arguments + 1);                                                       \
        atomic_store(variable, (Type)arguments[3].member);                                                             \
        return void_value();                                                                                           \
    }

#define PRIMITIVE_UPDATES(name, Name, Type, letter, member)                                                            \
    NATIVE(unsafe_compare_and_set_##name, UNSAFE, "compareAndSet" Name, "(" VARIABLE letter letter ")Z") {             \
        _Atomic(Type) *variable = unsafe_address(arguments + 1);                                                       \
        Type seen = arguments[3].member;                                                                               \
        return int_value(atomic_compare_exchange_strong(variable, &seen, arguments[4].member));                        \
    }                                                                                                                  \
    NATIVE(unsafe_compare_and_exchange_##name, UNSAFE, "compareAndExchange" Name,                                      \
           "(" VARIABLE letter letter ")" letter) {                                                                    \
        _Atomic(Type) *variable = unsafe_address(arguments + 1);                                                       \
        Type seen = arguments[3].member;                                                                               \
        atomic_compare_exchange_strong(variable, &seen, arguments[4].member);                                          \
        return (Value){.member = seen};                                                                                \
    }

// NOLINTNEXTLINE(bugprone-signed-char-misuse): a Java byte is signed
PRIMITIVE_ACCESSES(byte, "Byte", int8_t, "B", i)
PRIMITIVE_ACCESSES(short, "Short", int16_t, "S", i)
PRIMITIVE_ACCESSES(char, "Char", uint16_t, "C", i)
PRIMITIVE_ACCESSES(int, "Int", int32_t, "I", i)
PRIMITIVE_ACCESSES(long, "Long", int64_t, "J", j)
PRIMITIVE_ACCESSES(float, "Float", float, "F", f)
PRIMITIVE_ACCESSES(double, "Double", double, "D", d)
PRIMITIVE_UPDATES(int, "Int", int32_t, "I", i)
PRIMITIVE_UPDATES(long, "Long", int64_t, "J", j)

// Any byte but 0 reads as true.
NATIVE(unsafe_get_boolean, UNSAFE, "getBoolean", "(" VARIABLE ")Z") {
    return int_value(unsafe_get_byte(arguments).i != 0);
}

NATIVE(unsafe_get_volatile_boolean, UNSAFE, "getBooleanVolatile", "(" VARIABLE ")Z") {
    return int_value(unsafe_get_volatile_byte(arguments).i != 0);
}

NATIVE(unsafe_put_boolean, UNSAFE, "putBoolean", "(" VARIABLE "Z)V") {
    return unsafe_put_byte(arguments);
}

NATIVE(unsafe_put_volatile_boolean, UNSAFE, "putBooleanVolatile", "(" VARIABLE "Z)V") {
    return unsafe_put_volatile_byte(arguments);
}

NATIVE(unsafe_get_reference, UNSAFE, "getReference", "(" VARIABLE ")" REFERENCE) {
    return ref_value(heap_load(unsafe_address(arguments + 1)));
}

NATIVE(unsafe_put_reference, UNSAFE, "putReference", "(" VARIABLE REFERENCE ")V") {
    heap_store(unsafe_address(arguments + 1), arguments[3].ref);
    return void_value();
}

NATIVE(unsafe_get_volatile_reference, UNSAFE, "getReferenceVolatile", "(" VARIABLE ")" REFERENCE) {
    return ref_value(heap_load_volatile(unsafe_address(arguments + 1)));
}

NATIVE(unsafe_put_volatile_reference, UNSAFE, "putReferenceVolatile", "(" VARIABLE REFERENCE ")V") {
    heap_store_volatile(unsafe_address(arguments + 1), arguments[3].ref);
    return void_value();
}

NATIVE(unsafe_compare_and_exchange_reference, UNSAFE, "compareAndExchangeReference",
       "(" VARIABLE REFERENCE REFERENCE ")" REFERENCE) {
    return ref_value(heap_compare_and_exchange(unsafe_address(arguments + 1), arguments[3].ref, arguments[4].ref));
}

NATIVE(unsafe_compare_and_set_reference, UNSAFE, "compareAndSetReference", "(" VARIABLE REFERENCE REFERENCE ")Z") {
    return int_value(unsafe_compare_and_exchange_reference(arguments).ref == arguments[3].ref);
}

NATIVE(unsafe_get_uncompressed_object, UNSAFE, "getUncompressedObject", "(J)" REFERENCE) {
    return ref_value(*(Object **)native_pointer(arguments[1]));
}

NATIVE(unsafe_load_fence, UNSAFE, "loadFence", "()V") {
    atomic_thread_fence(memory_order_acquire);
    return void_value();
}

NATIVE(unsafe_store_fence, UNSAFE, "storeFence", "()V") {
    atomic_thread_fence(memory_order_release);
    return void_value();
}

NATIVE(unsafe_full_fence, UNSAFE, "fullFence", "()V") {
    atomic_thread_fence(memory_order_seq_cst);
    return void_value();
}
