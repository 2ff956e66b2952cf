// Java's arithmetic, where C's differs from it or is undefined.
#pragma once

#include <math.h>
#include <stdint.h>

// The divisor is not 0.
static inline int32_t java_divide_int(int32_t left, int32_t right) {
    return right == -1 ? (int32_t)(0U - (uint32_t)left) : left / right;
}

static inline int32_t java_remainder_int(int32_t left, int32_t right) {
    return right == -1 ? 0 : left % right;
}

static inline int64_t java_divide_long(int64_t left, int64_t right) {
    return right == -1 ? (int64_t)(0U - (uint64_t)left) : left / right;
}

static inline int64_t java_remainder_long(int64_t left, int64_t right) {
    return right == -1 ? 0 : left % right;
}

// A float widens exactly, so these serve it too.
static inline int32_t java_to_int(double value) {
    if (fabs(value) < 0x1p31) {
        return (int32_t)value;
    }
    if (isnan(value)) {
        return 0;
    }
    return value < 0 ? INT32_MIN : INT32_MAX;
}

static inline int64_t java_to_long(double value) {
    if (fabs(value) < 0x1p63) {
        return (int64_t)value;
    }
    if (isnan(value)) {
        return 0;
    }
    return value < 0 ? INT64_MIN : INT64_MAX;
}

static inline int32_t java_compare(double left, double right, int32_t if_unordered) {
    return isunordered(left, right) ? if_unordered : (left > right) - (left < right);
}

// Cuts an int down to the type with this letter.
static inline int32_t java_narrow(char letter, int32_t value) {
    switch (letter) {
    case 'Z':
        return value & 1;
    case 'B':
        return (int8_t)value;
    case 'C':
        return (uint16_t)value;
    case 'S':
        return (int16_t)value;
    default:
        return value;
    }
}
