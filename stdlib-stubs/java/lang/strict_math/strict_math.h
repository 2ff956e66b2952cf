// The functions of java.lang.StrictMath, whose results are defined as those of the fdlibm 5.3 algorithms.
//
// So the thresholds, the coefficients and the order of every operation are fixed: an equivalent formula is a wrong one.
// The build forbids fused multiply-adds. Thresholds are compared with the high word of a number's magnitude.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

double strict_sin(double x);
double strict_cos(double x);
double strict_tan(double x);
double strict_asin(double x);
double strict_acos(double x);
double strict_atan(double x);
double strict_atan2(double y, double x);
double strict_log(double x);
double strict_log10(double x);
double strict_log1p(double x);
double strict_expm1(double x);
double strict_sinh(double x);
double strict_cosh(double x);
double strict_tanh(double x);

// A zero has the dividend's sign, which the C library gets wrong for tiny divisors.
static inline double signed_remainder(double dividend, double divisor) {
    double rest = remainder(dividend, divisor);
    return rest == 0 ? copysign(0, dividend) : rest;
}

// An angle as `quadrant` times pi/2 plus `head` plus `tail`, where the last two come to about pi/4 at most.
typedef struct ReducedAngle {
    double head;
    double tail;
    unsigned quadrant; // modulo 4
} ReducedAngle;

// For a finite angle beyond pi/4.
ReducedAngle strict_reduce_angle(double x);

// A high word holds the sign, the exponent and 20 bits of the fraction.
enum { HIGH_FRACTION_BITS = 20, HIGH_FRACTION_MASK = 0xfffff, HIGH_ONE = 0x3ff00000, EXPONENT_BIAS = 1023 };

// The first has so few bits that its product with any exponent is exact.
static const double LN2_HEAD = 6.93147180369123816490e-01;
static const double LN2_TAIL = 1.90821492927058770002e-10;

static inline uint64_t double_bits(double x) {
    uint64_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static inline double double_from_words(int32_t high, uint32_t low) {
    uint64_t bits = (uint64_t)(uint32_t)high << 32 | low;
    double x = 0;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline int32_t high_magnitude(double x) {
    return (int32_t)(double_bits(x) >> 32 & INT32_MAX);
}

static inline double with_high_word(double x, int32_t high) {
    return double_from_words(high, (uint32_t)double_bits(x));
}

// The leading 21 bits, whose products are exact.
static inline double without_low_word(double x) {
    return double_from_words((int32_t)(double_bits(x) >> 32), 0);
}

static inline double horner(double x, const double *coefficients, int count) {
    double sum = coefficients[count - 1];
#pragma GCC unroll 8
    for (int i = count - 2; i >= 0; i--) {
        sum = coefficients[i] + x * sum;
    }
    return sum;
}

// The coefficients start with the constant one.
#define POLYNOMIAL(x, ...)                                                                                             \
    horner(x, (const double[]){__VA_ARGS__}, (int)(sizeof((const double[]){__VA_ARGS__}) / sizeof(double)))
