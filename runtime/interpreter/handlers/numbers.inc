// The handlers for arithmetic, conversions and comparisons. Integers wrap, so they are computed unsigned.

// Pops `popped` slots and pushes `pushed`.
#define COMPUTE(name, popped, pushed, bits)                                                                            \
    do_##name:                                                                                                         \
    REPLACE(popped, pushed, bits);                                                                                     \
    NEXT();

#define INTEGER_OPERATOR(name, operator)                                                                               \
    COMPUTE(I##name, 2, 1, bits_of(sp[1]) operator top)                                                                \
    COMPUTE(L##name, 4, 2, bits_of(sp[2]) operator top)

#define FLOAT_OPERATOR(name, operator)                                                                                 \
    COMPUTE(F##name, 2, 1, from_float(sp[1].f operator as_float(top)))                                                 \
    COMPUTE(D##name, 4, 2, from_double(sp[2].d operator as_double(top)))

#define DIVISION(name, slots, divisor, bits)                                                                           \
    do_##name:                                                                                                         \
    FAIL_IF(!(divisor), division_by_zero)                                                                              \
    REPLACE(2 * (slots), slots, bits);                                                                                 \
    NEXT();

INTEGER_OPERATOR(ADD, +)
INTEGER_OPERATOR(SUB, -)
INTEGER_OPERATOR(MUL, *)
INTEGER_OPERATOR(AND, &)
INTEGER_OPERATOR(OR, |)
INTEGER_OPERATOR(XOR, ^)

FLOAT_OPERATOR(ADD, +)
FLOAT_OPERATOR(SUB, -)
FLOAT_OPERATOR(MUL, *)
FLOAT_OPERATOR(DIV, /)
COMPUTE(FREM, 2, 1, from_float(fmodf(sp[1].f, as_float(top))))
COMPUTE(DREM, 4, 2, from_double(fmod(sp[2].d, as_double(top))))

DIVISION(IDIV, 1, as_int(top), from_int(java_divide_int(sp[1].i, as_int(top))))
DIVISION(IREM, 1, as_int(top), from_int(java_remainder_int(sp[1].i, as_int(top))))
DIVISION(LDIV, 2, top, from_long(java_divide_long(sp[2].j, as_long(top))))
DIVISION(LREM, 2, top, from_long(java_remainder_long(sp[2].j, as_long(top))))

division_by_zero:
    THROW(throw_division_by_zero());

do_INEG:
COMPUTE(LNEG, 2, 2, -top)
COMPUTE(FNEG, 1, 1, from_float(-as_float(top)))
COMPUTE(DNEG, 2, 2, from_double(-as_double(top)))

COMPUTE(ISHL, 2, 1, (uint32_t)sp[1].i << (top & 31))
COMPUTE(ISHR, 2, 1, from_int(sp[1].i >> (top & 31)))
COMPUTE(IUSHR, 2, 1, (uint32_t)sp[1].i >> (top & 31))
COMPUTE(LSHL, 3, 2, bits_of(sp[1]) << (top & 63))
COMPUTE(LSHR, 3, 2, from_long(sp[1].j >> (top & 63)))
COMPUTE(LUSHR, 3, 2, bits_of(sp[1]) >> (top & 63))

COMPUTE(I2L, 1, 2, from_long(as_int(top)))
COMPUTE(I2F, 1, 1, from_float((float)as_int(top)))
COMPUTE(I2D, 1, 2, from_double(as_int(top)))
COMPUTE(L2I, 2, 1, top)
COMPUTE(L2F, 2, 1, from_float((float)as_long(top)))
COMPUTE(L2D, 2, 2, from_double((double)as_long(top)))
COMPUTE(F2I, 1, 1, from_int(java_to_int(as_float(top))))
COMPUTE(F2L, 1, 2, from_long(java_to_long(as_float(top))))
COMPUTE(F2D, 1, 2, from_double(as_float(top)))
COMPUTE(D2I, 2, 1, from_int(java_to_int(as_double(top))))
COMPUTE(D2L, 2, 2, from_long(java_to_long(as_double(top))))
COMPUTE(D2F, 2, 1, from_float((float)as_double(top)))
COMPUTE(I2B, 1, 1, from_int((int8_t)top))
COMPUTE(I2C, 1, 1, from_int((uint16_t)top))
COMPUTE(I2S, 1, 1, from_int((int16_t)top))

COMPUTE(LCMP, 4, 1, from_int((sp[2].j > as_long(top)) - (sp[2].j < as_long(top))))
COMPUTE(FCMPL, 2, 1, from_int(java_compare(sp[1].f, as_float(top), -1)))
COMPUTE(FCMPG, 2, 1, from_int(java_compare(sp[1].f, as_float(top), 1)))
COMPUTE(DCMPL, 4, 1, from_int(java_compare(sp[2].d, as_double(top), -1)))
COMPUTE(DCMPG, 4, 1, from_int(java_compare(sp[2].d, as_double(top), 1)))
