// The native methods of java.lang.StrictMath.
#include "java/lang/strict_math/strict_math.h"
#include "vm/native.h"

#define UNARY(name, function)                                                                                          \
    NATIVE(strict_math_##name, "java/lang/StrictMath", #name, "(D)D") {                                                \
        return double_value(function(arguments[0].d));                                                                 \
    }

#define BINARY(name, function)                                                                                         \
    NATIVE(strict_math_##name, "java/lang/StrictMath", #name, "(DD)D") {                                               \
        return double_value(function(arguments[0].d, arguments[1].d));                                                 \
    }

// A zero has the dividend's sign, which the C library gets wrong for tiny divisors.
static double signed_remainder(double dividend, double divisor) {
    double rest = remainder(dividend, divisor);
    return rest == 0 ? copysign(0, dividend) : rest;
}

UNARY(sin, strict_sin)
UNARY(cos, strict_cos)
UNARY(tan, strict_tan)
UNARY(asin, strict_asin)
UNARY(acos, strict_acos)
UNARY(atan, strict_atan)
BINARY(atan2, strict_atan2)
UNARY(log, strict_log)
UNARY(log10, strict_log10)
UNARY(log1p, strict_log1p)
UNARY(expm1, strict_expm1)
UNARY(sinh, strict_sinh)
UNARY(cosh, strict_cosh)
UNARY(tanh, strict_tanh)

// IEEE 754 leaves these two no freedom.
UNARY(sqrt, sqrt)
BINARY(IEEEremainder, signed_remainder)
