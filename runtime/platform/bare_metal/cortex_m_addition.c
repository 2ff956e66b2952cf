// Corrects libgcc's addition of doubles on Arm, which the link wraps in these.
//
// It keeps 32 bits beyond the result to round by, which are too few in two cases. When the exponents differ by 32, a
// sum that carries drops the last of them. When they differ by 33, a difference that loses its leading bit needs the
// top bit of the smaller number's low word, of which libgcc has kept only whether it is zero.
#include <stdbool.h>
#include <stdint.h>

enum { FRACTION_BITS = 52, EXPONENT_MASK = 0x7ff, SUM_DISTANCE = 32, DIFFERENCE_DISTANCE = 33 };

#define SIGN ((uint64_t)1 << 63)

// The run-time ABI passes doubles in integer registers, even where other functions do not.
uint64_t libgcc_add(uint64_t left, uint64_t right) __asm__("__real___aeabi_dadd");
uint64_t corrected_add(uint64_t left, uint64_t right) __asm__("__wrap___aeabi_dadd");
uint64_t corrected_subtract(uint64_t left, uint64_t right) __asm__("__wrap___aeabi_dsub");

// A subnormal number is scaled as those with the exponent 1 are.
static int scale_of(uint64_t number) {
    int exponent = (int)(number >> FRACTION_BITS) & EXPONENT_MASK;
    return exponent ? exponent : 1;
}

static uint64_t significand_of(uint64_t number) {
    return (number & ~SIGN) - ((uint64_t)(scale_of(number) - 1) << FRACTION_BITS);
}

// For a finite `large` and a `small` of the other sign, at DIFFERENCE_DISTANCE.
__attribute__((noinline)) static uint64_t add_opposite(uint64_t large, uint64_t small) {
    enum { EXTRA_BITS = 10, HALF = 1 << (EXTRA_BITS - 1), SHIFT = DIFFERENCE_DISTANCE - EXTRA_BITS };
    bool is_inexact = significand_of(small) % (1U << SHIFT) != 0;
    uint64_t rest = (significand_of(large) << EXTRA_BITS) - (significand_of(small) >> SHIFT | is_inexact);
    int scale = scale_of(large);
    if (rest >> (FRACTION_BITS + EXTRA_BITS) == 0) {
        rest <<= 1;
        scale--;
    }
    uint64_t rounded = (rest + HALF - 1 + (rest >> EXTRA_BITS & 1)) >> EXTRA_BITS;
    return (large & SIGN) + ((uint64_t)(scale - 1) << FRACTION_BITS) + rounded;
}

uint64_t corrected_add(uint64_t left, uint64_t right) {
    int distance = scale_of(left) - scale_of(right);
    uint64_t large = distance < 0 ? right : left;
    uint64_t small = distance < 0 ? left : right;
    distance = distance < 0 ? -distance : distance;
    if ((left ^ right) & SIGN) {
        bool is_faulty = distance == DIFFERENCE_DISTANCE && scale_of(large) != EXPONENT_MASK;
        return is_faulty ? add_opposite(large, small) : libgcc_add(large, small);
    }
    // So far below the result, one set bit rounds as another does.
    return libgcc_add(large, distance == SUM_DISTANCE ? small | (small & 1) << 1 : small);
}

uint64_t corrected_subtract(uint64_t left, uint64_t right) {
    return corrected_add(left, right ^ SIGN);
}
