// exp(x) - 1 and the hyperbolic functions.
#include "java/lang/strict_math/strict_math.h"

enum { HIGH_HALF_LN2 = 0x3fd62e42, HIGH_LOG_OF_LARGEST = 0x40862e42 };

// An argument as `exponent` times log(2), plus `head`, less `tail`.
typedef struct ReducedPower {
    int exponent;
    double head;
    double tail;
} ReducedPower;

static ReducedPower reduce_power(double x) {
    int32_t high = high_magnitude(x);
    if (high <= HIGH_HALF_LN2) {
        return (ReducedPower){0, x, 0};
    }
    int exponent = (int)(high < 0x3ff0a2b2 ? copysign(1, x) : M_LOG2E * x + copysign(0.5, x));
    return (ReducedPower){exponent, x - exponent * LN2_HEAD, exponent * LN2_TAIL};
}

// For an argument above half of log(2) whose result is finite.
static double exponential(double x) {
    ReducedPower power = reduce_power(x);
    double rest = power.head - power.tail;
    double square = rest * rest;
    double c =
        rest - square * POLYNOMIAL(square, 1.66666666666666019037e-01, -2.77777777770155933842e-03,
                                   6.61375632143793436117e-05, -1.65339022054652515390e-06, 4.13813679705723846039e-08);
    if (power.exponent == 0) {
        return 1 - (rest * c / (c - 2) - rest);
    }
    return ldexp(1 - ((power.tail - rest * c / (2 - c)) - power.head), power.exponent);
}

// 2^exponent * (1 + x - deficit) - 1, in the order that loses least.
static double scale_and_subtract_one(double x, double deficit, int exponent) {
    if (exponent == -1) {
        return 0.5 * (x - deficit) - 0.5;
    }
    if (exponent == 1) {
        return x < -0.25 ? -2 * (deficit - (x + 0.5)) : 1 + 2 * (x - deficit);
    }
    if (exponent < 0 || exponent > 56) {
        return ldexp(1 - (deficit - x), exponent) - 1;
    }
    double one = ldexp(1, -exponent);
    return ldexp(exponent < 20 ? (1 - one) - (deficit - x) : (x - (deficit + one)) + 1, exponent);
}

double strict_expm1(double x) {
    if (isnan(x) || fabs(x) < 0x1p-54) {
        return x;
    }
    if (x > 7.09782712893383973096e+02) {
        return INFINITY;
    }
    // Below -56 log(2), exp(x) is lost beside 1.
    if (x < 0 && high_magnitude(x) >= 0x4043687a) {
        return -1;
    }
    ReducedPower power = reduce_power(x);
    double rest = power.head - power.tail;
    double half = 0.5 * rest;
    double half_square = rest * half;
    double series = POLYNOMIAL(half_square, 1, -3.33333333333331316428e-02, 1.58730158725481460165e-03,
                               -7.93650757867487942473e-05, 4.00821782732936239552e-06, -2.01099218183624371326e-07);
    double t = 3 - series * half;
    double error = half_square * ((series - t) / (6 - rest * t));
    if (power.exponent == 0) {
        return rest - (rest * error - half_square);
    }
    double correction = (power.head - rest) - power.tail;
    return scale_and_subtract_one(rest, (rest * (error - correction) - correction) - half_square, power.exponent);
}

// exp(x) / 2, for x from 22 on or NaN. The result can be finite where exp(x) is not.
static double half_exponential(double x) {
    if (high_magnitude(x) < HIGH_LOG_OF_LARGEST) {
        return 0.5 * exponential(x);
    }
    if (x <= 0x1.633ce8fb9f87dp9) {
        double root = exponential(0.5 * x);
        return 0.5 * root * root;
    }
    return x * INFINITY;
}

double strict_sinh(double x) {
    double magnitude = fabs(x);
    if (magnitude < 0x1p-28) {
        return x;
    }
    if (!(magnitude < 22)) {
        return copysign(half_exponential(magnitude), x);
    }
    double t = strict_expm1(magnitude);
    return copysign(0.5, x) * (magnitude < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
}

double strict_cosh(double x) {
    double magnitude = fabs(x);
    if (high_magnitude(x) <= HIGH_HALF_LN2) {
        double t = strict_expm1(magnitude);
        return magnitude < 0x1p-55 ? 1 + t : 1 + t * t / (2 * (1 + t));
    }
    if (!(magnitude < 22)) {
        return half_exponential(magnitude);
    }
    double t = exponential(magnitude);
    return 0.5 * t + 0.5 / t;
}

double strict_tanh(double x) {
    double magnitude = fabs(x);
    if (isnan(x) || magnitude < 0x1p-55) {
        return x;
    }
    if (magnitude >= 22) {
        return copysign(1, x);
    }
    if (magnitude >= 1) {
        return copysign(1 - 2 / (strict_expm1(2 * magnitude) + 2), x);
    }
    double t = strict_expm1(-2 * magnitude);
    return copysign(-t / (t + 2), x);
}
