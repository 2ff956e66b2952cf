// Logarithms. Each writes its argument as 2^exponent * (1 + f), and goes by a series in s = f / (2 + f).
#include "java/lang/strict_math/strict_math.h"

static const double SERIES[] = {6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01,
                                2.222219843214978396e-01, 1.818357216161805012e-01, 1.531383769920937332e-01,
                                1.479819860511658591e-01};

// A finite number above zero, made normal.
typedef struct Decomposed {
    double normal;
    int32_t exponent; // of the original number
    int32_t fraction; // its leading 20 bits
} Decomposed;

static Decomposed decompose(double x) {
    bool subnormal = x < 0x1p-1022;
    double normal = subnormal ? x * 0x1p54 : x;
    int32_t high = high_magnitude(normal);
    return (Decomposed){normal, (high >> HIGH_FRACTION_BITS) - EXPONENT_BIAS - (subnormal ? 54 : 0),
                        high & HIGH_FRACTION_MASK};
}

// The number scaled into [1, 2), or if `halve` into [1/2, 1).
static double significand_of(Decomposed x, bool halve) {
    return with_high_word(x.normal, (HIGH_ONE - (halve << HIGH_FRACTION_BITS)) | x.fraction);
}

static bool is_ordinary(double x) {
    return x > 0 && isfinite(x);
}

static double extraordinary_logarithm(double x) {
    if (x == 0) {
        return -INFINITY;
    }
    return x < 0 ? NAN : x;
}

double strict_log(double x) {
    if (!is_ordinary(x)) {
        return extraordinary_logarithm(x);
    }
    Decomposed parts = decompose(x);
    bool above_root_two = parts.fraction >= 0x6a09c;
    double exponent = parts.exponent + above_root_two;
    double f = significand_of(parts, above_root_two) - 1;
    double head = exponent * LN2_HEAD;
    double tail = exponent * LN2_TAIL;
    if (((parts.fraction + 2) & HIGH_FRACTION_MASK) < 3) {
        return f == 0 ? head + tail : head - ((f * f * (0.5 - 0.33333333333333333 * f) - tail) - f);
    }
    double s = f / (2 + f);
    double square = s * s;
    double fourth = square * square;
    double series = square * POLYNOMIAL(fourth, SERIES[0], SERIES[2], SERIES[4], SERIES[6]) +
                    fourth * POLYNOMIAL(fourth, SERIES[1], SERIES[3], SERIES[5]);
    if (parts.fraction >= 0x6147a && parts.fraction <= 0x6b851) {
        double half_square = 0.5 * f * f;
        return head - ((half_square - (s * (half_square + series) + tail)) - f);
    }
    return head - ((s * (f - series) - tail) - f);
}

double strict_log10(double x) {
    if (!is_ordinary(x)) {
        return extraordinary_logarithm(x);
    }
    Decomposed parts = decompose(x);
    bool below_one = parts.exponent < 0;
    double exponent = parts.exponent + below_one;
    // log10(2) comes as a head and a tail.
    double small_part = exponent * 3.69423907715893078616e-13 +
                        4.34294481903251816668e-01 * strict_log(significand_of(parts, below_one));
    return small_part + exponent * 3.01029995663611771306e-01;
}

// log(2^exponent * (1 + f)) + correction
static double log_of_one_plus(double f, double exponent, double correction, bool f_is_tiny) {
    double head = exponent * LN2_HEAD;
    double tail = exponent * LN2_TAIL + correction;
    double half_square = 0.5 * f * f;
    if (f_is_tiny) {
        return f == 0 ? head + tail : head - ((half_square * (1 - 0.66666666666666666 * f) - tail) - f);
    }
    double s = f / (2 + f);
    double square = s * s;
    double series = square * horner(square, SERIES, sizeof SERIES / sizeof *SERIES);
    return head - ((half_square - (s * (half_square + series) + tail)) - f);
}

double strict_log1p(double x) {
    if (!is_ordinary(1 + x)) {
        return extraordinary_logarithm(1 + x);
    }
    if (fabs(x) < 0x1p-29) {
        return fabs(x) < 0x1p-54 ? x : x - x * x * 0.5;
    }
    // From -0.2929 to 0.41422, x itself is f.
    if (x > 0 ? high_magnitude(x) < 0x3fda827a : high_magnitude(x) <= 0x3fd2bec3) {
        return log_of_one_plus(x, 0, 0, false);
    }
    double sum = x < 0x1p53 ? 1 + x : x;
    Decomposed parts = decompose(sum);
    double rounding_error = parts.exponent > 0 ? 1 - (sum - x) : x - (sum - 1);
    bool above_root_two = parts.fraction >= 0x6a09e;
    int32_t exponent = parts.exponent + above_root_two;
    return log_of_one_plus(significand_of(parts, above_root_two) - 1, exponent,
                           x < 0x1p53 && exponent != 0 ? rounding_error / sum : 0,
                           parts.fraction == 0 || parts.fraction > HIGH_FRACTION_MASK - 3);
}
