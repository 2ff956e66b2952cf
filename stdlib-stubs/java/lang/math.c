// The functions that java.lang.Math takes from the C library. Compiled and interpreted code get the same results.
#include <math.h>

#include "contract/leaves.h"
#include "vm/native.h"

#define UNARY(function, Name)                                                                                          \
    double leaf_##function(double x) {                                                                                 \
        return function(x);                                                                                            \
    }                                                                                                                  \
    NATIVE(math_##function, "java/lang/Math", "platform" #Name, "(D)D") {                                              \
        return double_value(leaf_##function(arguments[0].d));                                                          \
    }

UNARY(sin, Sin)
UNARY(cos, Cos)
UNARY(tan, Tan)
UNARY(exp, Exp)
UNARY(log, Log)

double leaf_pow(double base, double exponent) {
    if (exponent == 2) {
        return base * base; // as the compiler has it for a constant
    }
    // Where C says that the result is 1 whatever the other operand, Java says so only of a zero exponent.
    if (fabs(base) == 1 && !isfinite(exponent)) {
        return NAN;
    }
    return exponent == 0 ? 1 : pow(base, exponent);
}

NATIVE(math_pow, "java/lang/Math", "platformPow", "(DD)D") {
    return double_value(leaf_pow(arguments[0].d, arguments[1].d));
}
