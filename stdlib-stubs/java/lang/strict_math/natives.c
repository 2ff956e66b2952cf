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

#include "java/lang/strict_math/functions.def"
