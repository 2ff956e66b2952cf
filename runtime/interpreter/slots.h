// Converts between Java's values and the 64 bits of the interpreter's cached slot, which stay in an integer register
// more reliably than a Value does. A narrower value is in the low bits, and the others mean nothing.
#pragma once

#include "object/model.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the members of a Value start at its low bits");

static inline Value value_of(uint64_t bits) {
    return (Value){.j = (int64_t)bits};
}

static inline uint64_t bits_of(Value value) {
    return (uint64_t)value.j;
}

static inline int32_t as_int(uint64_t bits) {
    return (int32_t)bits;
}

static inline int64_t as_long(uint64_t bits) {
    return (int64_t)bits;
}

static inline float as_float(uint64_t bits) {
    return value_of(bits).f;
}

static inline double as_double(uint64_t bits) {
    return value_of(bits).d;
}

static inline Object *as_object(uint64_t bits) {
    return (Object *)(uintptr_t)bits;
}

static inline uint64_t from_int(int32_t value) {
    return (uint32_t)value;
}

static inline uint64_t from_long(int64_t value) {
    return (uint64_t)value;
}

static inline uint64_t from_float(float value) {
    return from_int(((Value){.f = value}).i);
}

static inline uint64_t from_double(double value) {
    return bits_of((Value){.d = value});
}

static inline uint64_t from_object(const Object *object) {
    return (uintptr_t)object;
}
