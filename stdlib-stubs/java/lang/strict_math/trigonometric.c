// Sine, cosine and tangent: polynomials near zero, after the angle is reduced.
#include "java/lang/strict_math/strict_math.h"

enum { HIGH_QUARTER_PI = 0x3fe921fb, HIGH_2_TO_MINUS_27 = 0x3e400000, HIGH_2_TO_MINUS_28 = 0x3e300000 };

static double sine_near_zero(double x, double tail, bool has_tail) {
    static const double first = -1.66666666666666324348e-01;
    if (high_magnitude(x) < HIGH_2_TO_MINUS_27) {
        return x;
    }
    double square = x * x;
    double cube = square * x;
    double rest = POLYNOMIAL(square, 8.33333333332248946124e-03, -1.98412698298579493134e-04,
                             2.75573137070700676789e-06, -2.50507602534068634195e-08, 1.58969099521155010221e-10);
    if (!has_tail) {
        return x + cube * (first + square * rest);
    }
    return x - ((square * (0.5 * tail - cube * rest) - tail) - cube * first);
}

static double cosine_near_zero(double x, double tail) {
    int32_t high = high_magnitude(x);
    if (high < HIGH_2_TO_MINUS_27) {
        return 1;
    }
    double square = x * x;
    double rest =
        square * POLYNOMIAL(square, 4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05,
                            -2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11);
    // From 0.3 on, about a quarter of x is taken exactly from both sides of the subtraction.
    double shift = 0;
    if (high >= 0x3fd33333) {
        shift = high > 0x3fe90000 ? 0.28125 : double_from_words(high - (2 << HIGH_FRACTION_BITS), 0);
    }
    return (1 - shift) - ((0.5 * square - shift) - (square * rest - x * tail));
}

// -1 / (head + tail), with the division's error corrected.
static double negative_reciprocal(double head, double tail) {
    double sum = head + tail;
    double short_sum = without_low_word(sum);
    double lost = tail - (short_sum - head);
    double quotient = -1 / sum;
    double short_quotient = without_low_word(quotient);
    return short_quotient + quotient * ((1 + short_quotient * short_sum) + short_quotient * lost);
}

// tan(x + tail) - x
static double tangent_excess(double x, double tail) {
    double square = x * x;
    double fourth = square * square;
    double odd = POLYNOMIAL(fourth, 1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
                            5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05);
    double even =
        square * POLYNOMIAL(fourth, 5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
                            2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05);
    double cube = square * x;
    return (tail + square * (cube * (odd + even) + tail)) + 3.33333333333334091986e-01 * cube;
}

// The tangent, or in an odd quadrant its negative reciprocal.
static double tangent_near_zero(double x, double tail, bool odd_quadrant) {
    int32_t high = high_magnitude(x);
    if (high < HIGH_2_TO_MINUS_28) {
        return odd_quadrant ? negative_reciprocal(x, tail) : x;
    }
    if (high < 0x3fe59428) {
        double excess = tangent_excess(x, tail);
        return odd_quadrant ? negative_reciprocal(x, excess) : x + excess;
    }
    // From 0.6744 on, the distance to pi/4 is the better argument.
    double sign = x < 0 ? -1 : 1;
    double distance = (M_PI_4 - sign * x) + (3.06161699786838301793e-17 - sign * tail);
    double excess = tangent_excess(distance, 0);
    double tangent = distance + excess;
    double unit = odd_quadrant ? -1 : 1;
    return sign * (unit - 2 * (distance - (tangent * tangent / (tangent + unit) - excess)));
}

static double sine_of_reduced(ReducedAngle angle, unsigned quadrant) {
    double value =
        quadrant & 1 ? cosine_near_zero(angle.head, angle.tail) : sine_near_zero(angle.head, angle.tail, true);
    return quadrant & 2 ? -value : value;
}

double strict_sin(double x) {
    if (high_magnitude(x) <= HIGH_QUARTER_PI) {
        return sine_near_zero(x, 0, false);
    }
    if (!isfinite(x)) {
        return x * 0;
    }
    ReducedAngle angle = strict_reduce_angle(x);
    return sine_of_reduced(angle, angle.quadrant);
}

double strict_cos(double x) {
    if (high_magnitude(x) <= HIGH_QUARTER_PI) {
        return cosine_near_zero(x, 0);
    }
    if (!isfinite(x)) {
        return x * 0;
    }
    ReducedAngle angle = strict_reduce_angle(x);
    return sine_of_reduced(angle, angle.quadrant + 1);
}

double strict_tan(double x) {
    if (high_magnitude(x) <= HIGH_QUARTER_PI) {
        return tangent_near_zero(x, 0, false);
    }
    if (!isfinite(x)) {
        return x * 0;
    }
    ReducedAngle angle = strict_reduce_angle(x);
    return tangent_near_zero(angle.head, angle.tail, angle.quadrant & 1);
}
