// The functions of libm that every executable calls: remainders, and the `ceil` that sizes a HashMap. Most programs
// would load libm for nothing else, which takes a fifth as long as starting a C program.
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { FRACTION_BITS = 52, SPARE_BITS = 64 - (FRACTION_BITS + 1) };

// The magnitude is `digits` times the unit in the last place of a number with the biased exponent `exponent`.
typedef struct Parts {
    uint64_t digits;
    unsigned exponent;
} Parts;

static Parts split(double magnitude) {
    uint64_t bits = 0;
    memcpy(&bits, &magnitude, sizeof bits);
    uint64_t leading_one = (uint64_t)1 << FRACTION_BITS;
    unsigned exponent = (unsigned)(bits >> FRACTION_BITS);
    return exponent ? (Parts){(bits & (leading_one - 1)) | leading_one, exponent} : (Parts){bits, 1};
}

static double join(Parts parts) {
    uint64_t bits = parts.exponent > FRACTION_BITS ? (uint64_t)(parts.exponent - FRACTION_BITS) << FRACTION_BITS
                                                   : (uint64_t)1 << (parts.exponent - 1);
    double unit = 0;
    memcpy(&unit, &bits, sizeof unit);
    return (double)(int64_t)parts.digits * unit;
}

static double exact_remainder(double dividend, double divisor) {
    if (!isfinite(dividend) || isnan(divisor) || divisor == 0) {
        double product = dividend * divisor;
        return product / product; // NOLINT(misc-redundant-expression): the NaN that the C library gives
    }
    if (fabs(dividend) < fabs(divisor)) {
        return dividend;
    }
    Parts rest = split(fabs(dividend));
    Parts modulus = split(fabs(divisor));
    do {
        unsigned gap = rest.exponent - modulus.exponent;
        unsigned step = gap < SPARE_BITS ? gap : SPARE_BITS;
        rest = (Parts){(rest.digits << step) % modulus.digits, rest.exponent - step};
    } while (rest.exponent > modulus.exponent);
    return signbit(dividend) ? -join(rest) : join(rest);
}

// These set no errno, so shared libraries must not bind to them.
__attribute__((visibility("hidden"))) double fmod(double x, double y) {
    return exact_remainder(x, y);
}

__attribute__((visibility("hidden"))) float fmodf(float x, float y) {
    return (float)exact_remainder(x, y);
}

__attribute__((visibility("hidden"))) double ceil(double x) {
    if (isnan(x) || fabs(x) >= 0x1p52) {
        return x;
    }
    double whole = (double)(int64_t)x;
    return copysign(whole < x ? whole + 1 : whole, x);
}
