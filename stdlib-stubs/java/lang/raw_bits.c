// The native methods that show how numbers and characters lie in memory.
#include "vm/native.h"

// A Value is a union, so each of these four only renames its argument.
NATIVE(float_to_bits, "java/lang/Float", "floatToRawIntBits", "(F)I") {
    return int_value(arguments[0].i);
}

NATIVE(float_from_bits, "java/lang/Float", "intBitsToFloat", "(I)F") {
    return float_value(arguments[0].f);
}

NATIVE(double_to_bits, "java/lang/Double", "doubleToRawLongBits", "(D)J") {
    return long_value(arguments[0].j);
}

NATIVE(double_from_bits, "java/lang/Double", "longBitsToDouble", "(J)D") {
    return double_value(arguments[0].d);
}

NATIVE(string_is_big_endian, "java/lang/StringUTF16", "isBigEndian", "()Z") {
    return int_value(__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
}
