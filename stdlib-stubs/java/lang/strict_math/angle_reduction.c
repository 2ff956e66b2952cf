// Reduces an angle modulo pi/2: by Cody and Waite's subtraction while it is small, else by Payne and Hanek's method.
#include "java/lang/strict_math/strict_math.h"

// pi/2 in pieces of 33 bits, each with all that follows it.
static const struct {
    double head;
    double tail;
} HALF_PI_PIECES[] = {{1.57079632673412561417e+00, 6.07710050650619224932e-11},
                      {6.07710050630396597660e-11, 2.02226624879595063154e-21},
                      {2.02226624871116645580e-21, 8.47842766036889956997e-32}};

// Large angles are worked on in digits of 24 bits, whose products are exact.
enum { DIGIT_BITS = 24, DIGIT_MASK = (1 << DIGIT_BITS) - 1, ANGLE_DIGITS = 3, GUARD_DIGITS = 4, MOST_DIGITS = 20 };

static const int32_t TWO_OVER_PI_DIGITS[] = {
    0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
    0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
    0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
    0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
    0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3, 0x91615e,
    0xe61b08, 0x659985, 0x5f14a0, 0x68408d, 0xffd880, 0x4d7327, 0x310606, 0x1556ca, 0x73a8c9, 0x60e27b, 0xc08c6b};

static const double HALF_PI_DIGITS[GUARD_DIGITS + 1] = {1.57079625129699707031e+00, 7.54978941586159635335e-08,
                                                        5.39030252995776476554e-15, 3.28200341580791294123e-22,
                                                        1.27065575308067607349e-29};

// The fraction of an angle times 2/pi, or of its distance to the next whole number.
typedef struct Fraction {
    int32_t digits[MOST_DIGITS]; // the least significant first
    int count;
    double above_digits; // what lies between the digits and the binary point
    unsigned whole;      // the nearest whole number, modulo 8
    bool rounded_up;
} Fraction;

static ReducedAngle reduce_below_three_quarters_pi(double x) {
    double rest = x - HALF_PI_PIECES[0].head;
    double tail = HALF_PI_PIECES[0].tail;
    if (high_magnitude(x) == 0x3ff921fb) {
        rest -= HALF_PI_PIECES[1].head;
        tail = HALF_PI_PIECES[1].tail;
    }
    double head = rest - tail;
    return (ReducedAngle){head, (rest - head) - tail, 1};
}

static ReducedAngle reduce_medium(double x) {
    static const int bearable_cancellation[] = {16, 49};
    int quadrant = (int)(x * 6.36619772367581382433e-01 + 0.5);
    double multiple = quadrant;
    double rest = x - multiple * HALF_PI_PIECES[0].head;
    double tail = multiple * HALF_PI_PIECES[0].tail;
    double head = rest - tail;
    bool may_cancel = quadrant >= 32 || high_magnitude(x) == high_magnitude(multiple * M_PI_2);
    for (int piece = 1; may_cancel && piece <= 2; piece++) {
        int cancelled = (high_magnitude(x) >> HIGH_FRACTION_BITS) - (high_magnitude(head) >> HIGH_FRACTION_BITS);
        if (cancelled <= bearable_cancellation[piece - 1]) {
            break;
        }
        double before = rest;
        double step = multiple * HALF_PI_PIECES[piece].head;
        rest = before - step;
        tail = multiple * HALF_PI_PIECES[piece].tail - ((before - rest) - step);
        head = rest - tail;
    }
    return (ReducedAngle){head, (rest - head) - tail, (unsigned)quadrant};
}

// One column of the long multiplication of the angle by 2/pi.
static double product_column(const double *angle, int column) {
    double sum = 0;
    for (int i = 0; i < ANGLE_DIGITS && i <= column; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): the table covers the largest double
        sum += angle[i] * TWO_OVER_PI_DIGITS[column - i];
    }
    return sum;
}

static void subtract_from_one(Fraction *fraction, int scale, bool half_is_above_digits) {
    bool borrow = false;
    for (int i = 0; i < fraction->count; i++) {
        int32_t digit = fraction->digits[i];
        fraction->digits[i] = (-digit - borrow) & DIGIT_MASK;
        borrow |= digit != 0;
    }
    if (scale > 0) {
        fraction->digits[fraction->count - 1] &= DIGIT_MASK >> scale;
    }
    if (half_is_above_digits) {
        fraction->above_digits = (1 - fraction->above_digits) - (borrow ? ldexp(1, scale) : 0);
    }
}

// Multiplies out `count` columns after `first_column`, whose unit is 2^scale. Earlier columns add only multiples of 8.
static Fraction multiply_by_two_over_pi(const double *angle, int first_column, int count, int scale) {
    Fraction fraction = {.count = count};
    double sum = product_column(angle, first_column + count);
    for (int i = 0; i < count; i++) {
        double carry = (int32_t)(sum * 0x1p-24);
        fraction.digits[i] = (int32_t)(sum - carry * 0x1p24);
        sum = product_column(angle, first_column + count - 1 - i) + carry;
    }
    sum = ldexp(sum, scale);
    sum -= 8 * floor(sum * 0.125);
    fraction.whole = (unsigned)sum;
    fraction.above_digits = sum - fraction.whole;

    int32_t *top = &fraction.digits[count - 1];
    if (scale > 0) {
        fraction.whole += (unsigned)(*top >> (DIGIT_BITS - scale));
        *top &= DIGIT_MASK >> scale;
    }
    fraction.rounded_up = scale >= 0 ? *top >> (DIGIT_BITS - 1 - scale) != 0 : fraction.above_digits >= 0.5;
    if (fraction.rounded_up) {
        fraction.whole++;
        subtract_from_one(&fraction, scale, scale < 0);
    }
    return fraction;
}

// How many more columns it takes to make up for cancellation.
static int missing_columns(const Fraction *fraction) {
    if (fraction->above_digits != 0) {
        return 0;
    }
    for (int i = GUARD_DIGITS; i < fraction->count; i++) {
        if (fraction->digits[i] != 0) {
            return 0;
        }
    }
    int missing = 1;
    while (missing < GUARD_DIGITS && fraction->digits[GUARD_DIGITS - missing] == 0) {
        missing++;
    }
    return missing;
}

// Writes the fraction as exact terms, the largest first and none of the leading ones zero. Returns their number.
static int fraction_terms(const Fraction *fraction, int scale, double *terms) {
    int count = 0;
    double above = ldexp(fraction->above_digits, -scale);
    double carry = (int32_t)(above * 0x1p-24);
    if (carry != 0) {
        terms[count++] = ldexp(carry, scale + DIGIT_BITS);
    }
    if (above != 0) {
        terms[count++] = ldexp(above - carry * 0x1p24, scale);
    }
    for (int i = fraction->count - 1; i >= 0; i--) {
        if (count > 0 || fraction->digits[i] != 0) {
            terms[count++] = ldexp(fraction->digits[i], scale - DIGIT_BITS * (fraction->count - i));
        }
    }
    return count;
}

static ReducedAngle multiply_by_half_pi(const Fraction *fraction, int scale) {
    double terms[MOST_DIGITS + 2] = {0};
    double columns[MOST_DIGITS + 2] = {0};
    int count = fraction_terms(fraction, scale, terms);
    double head = 0;
    for (int column = count - 1; column >= 0; column--) {
        for (int i = 0; i <= GUARD_DIGITS && i <= column; i++) {
            columns[column] += HALF_PI_DIGITS[i] * terms[column - i];
        }
        head += columns[column];
    }
    double tail = columns[0] - head;
    for (int column = 1; column < count; column++) {
        tail += columns[column];
    }
    double sign = fraction->rounded_up ? -1 : 1;
    return (ReducedAngle){sign * head, sign * tail, fraction->whole};
}

static ReducedAngle reduce_large(double x) {
    int exponent = (high_magnitude(x) >> HIGH_FRACTION_BITS) - EXPONENT_BIAS - (DIGIT_BITS - 1);
    double angle[ANGLE_DIGITS];
    double rest = ldexp(x, -exponent);
    for (int i = 0; i < ANGLE_DIGITS; i++) {
        angle[i] = (int32_t)rest;
        rest = (rest - angle[i]) * 0x1p24;
    }
    int first_column = exponent < 3 ? 0 : (exponent - 3) / DIGIT_BITS;
    int scale = exponent - DIGIT_BITS * (first_column + 1);
    for (int count = GUARD_DIGITS;;) {
        Fraction fraction = multiply_by_two_over_pi(angle, first_column, count, scale);
        int missing = missing_columns(&fraction);
        if (missing == 0) {
            return multiply_by_half_pi(&fraction, scale);
        }
        count += missing;
    }
}

ReducedAngle strict_reduce_angle(double x) {
    int32_t high = high_magnitude(x);
    ReducedAngle angle = high < 0x4002d97c    ? reduce_below_three_quarters_pi(fabs(x))
                         : high <= 0x413921fb ? reduce_medium(fabs(x)) // up to 2^20 times pi/2
                                              : reduce_large(fabs(x));
    if (x < 0) {
        angle = (ReducedAngle){-angle.head, -angle.tail, -angle.quadrant};
    }
    angle.quadrant %= 4;
    return angle;
}
