#include "prebuilt/datum.h"

#include "base/arithmetic.h"

// The opcodes of each operation are in the order int, long, float, double, so the int one names all.
static bool compute_integer(Opcode operation, int64_t left, int64_t right, unsigned bits, int64_t *result) {
    uint64_t a = (uint64_t)left;
    uint64_t b = (uint64_t)right;
    uint64_t shift = b & (bits - 1);
    switch (operation) {
    case OP_IDIV:
    case OP_IREM:
        *result = !right ? 0 : (operation == OP_IDIV ? java_divide_long : java_remainder_long)(left, right);
        return right != 0;
    case OP_ISHR:
        *result = left >> shift;
        return true;
    default: {
        const uint64_t results[] = {
            [OP_IADD] = a + b, [OP_ISUB] = a - b,      [OP_IMUL] = a * b,
            [OP_INEG] = 0 - a, [OP_ISHL] = a << shift, [OP_IUSHR] = (bits == 64 ? a : (uint32_t)a) >> shift,
            [OP_IAND] = a & b, [OP_IOR] = a | b,       [OP_IXOR] = a ^ b};
        *result = (int64_t)results[operation];
        return true;
    }
    }
}

// A double is so much wider than a float that rounding twice gives the float operation's result.
static double compute_real(Opcode operation, double left, double right) {
    switch (operation) {
    case OP_IADD:
        return left + right;
    case OP_ISUB:
        return left - right;
    case OP_IMUL:
        return left * right;
    case OP_IDIV:
        return left / right;
    case OP_IREM:
        return fmod(left, right);
    default:
        return -left;
    }
}

static int64_t integer_of(char letter, Datum datum) {
    return letter == 'J' ? datum.j : datum.i;
}

static double real_of(char letter, Datum datum) {
    return letter == 'F' ? datum.f : datum.d;
}

static bool give_real(char letter, double value, Datum *result) {
    if (letter == 'F') {
        result->f = (float)value;
    } else {
        result->d = value;
    }
    return !isnan(value);
}

static bool convert(char from, char to, Datum operand, Datum *result) {
    if (from == 'F' || from == 'D') {
        double value = real_of(from, operand);
        result->j = to == 'I' ? java_to_int(value) : java_to_long(value);
        return to == 'I' || to == 'J' || give_real(to, value, result);
    }
    int64_t value = integer_of(from, operand);
    result->j = value;
    return to == 'I' || to == 'J' || give_real(to, to == 'F' ? (float)value : (double)value, result);
}

bool datum_compute(Opcode opcode, Datum left, Datum right, Datum *result) {
    const char *pops = opcode_info[opcode].pops;
    char letter = pops[0];
    *result = (Datum){0};
    if (opcode >= OP_LCMP) {
        int32_t if_unordered = opcode == OP_FCMPG || opcode == OP_DCMPG ? 1 : -1;
        result->i = opcode == OP_LCMP ? (left.j > right.j) - (left.j < right.j)
                                      : java_compare(real_of(letter, left), real_of(letter, right), if_unordered);
        return true;
    }
    if (opcode >= OP_I2B) {
        result->i = java_narrow("BCS"[opcode - OP_I2B], left.i);
        return true;
    }
    if (opcode >= OP_I2L) {
        return convert(letter, *opcode_info[opcode].pushes, left, result);
    }
    Opcode operation = (Opcode)(opcode - (opcode - OP_IADD) % (opcode < OP_ISHL ? 4 : 2));
    if (letter == 'F' || letter == 'D') {
        return give_real(letter, compute_real(operation, real_of(letter, left), real_of(letter, right)), result);
    }
    return compute_integer(operation, integer_of(letter, left), integer_of(pops[1], right), letter == 'J' ? 64 : 32,
                           &result->j);
}
