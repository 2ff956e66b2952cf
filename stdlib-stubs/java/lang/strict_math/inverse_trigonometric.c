// Arc sine, arc cosine and arc tangent.
#include "java/lang/strict_math/strict_math.h"

// What M_PI_2 lacks of pi/2.
static const double HALF_PI_TAIL = 6.12323399573676603587e-17;

// (asin(x) - x) / x, from the square of x.
static double arc_sine_ratio(double square) {
    double numerator =
        square * POLYNOMIAL(square, 1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
                            -4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05);
    return numerator / POLYNOMIAL(square, 1, -2.40339491173441421878e+00, 2.02094576023350569471e+00,
                                  -6.88283971605453293030e-01, 7.70381505559019352791e-02);
}

// What the leading bits of `root` lack of the square root of `square`.
static double root_tail(double square, double root) {
    double head = without_low_word(root);
    return (square - head * head) / (root + head);
}

double strict_asin(double x) {
    double magnitude = fabs(x);
    if (!(magnitude < 1)) {
        return magnitude == 1 ? x * M_PI_2 : NAN;
    }
    if (magnitude < 0.5) {
        return magnitude < 0x1p-27 ? x : x + x * arc_sine_ratio(x * x);
    }
    // asin(x) = pi/2 - 2 asin(sqrt((1 - x) / 2))
    double square = (1 - magnitude) * 0.5;
    double root = sqrt(square);
    double ratio = arc_sine_ratio(square);
    if (high_magnitude(x) >= 0x3fef3333) {
        return copysign(M_PI_2 - (2 * (root + root * ratio) - HALF_PI_TAIL), x);
    }
    double small_part = 2 * root * ratio - (HALF_PI_TAIL - 2 * root_tail(square, root));
    return copysign(M_PI_4 - (small_part - (M_PI_4 - 2 * without_low_word(root))), x);
}

double strict_acos(double x) {
    double magnitude = fabs(x);
    if (!(magnitude <= 1)) {
        return NAN;
    }
    if (magnitude == 1) {
        return x > 0 ? 0 : M_PI;
    }
    if (magnitude < 0.5) {
        return high_magnitude(x) <= 0x3c600000 ? M_PI_2 : M_PI_2 - (x - (HALF_PI_TAIL - x * arc_sine_ratio(x * x)));
    }
    double square = (1 - magnitude) * 0.5;
    double root = sqrt(square);
    double excess = arc_sine_ratio(square) * root;
    if (x < 0) {
        return M_PI - 2 * (root + (excess - HALF_PI_TAIL));
    }
    return 2 * (without_low_word(root) + (excess + root_tail(square, root)));
}

// x - atan(x), for x below 7/16.
static double arc_tangent_deficit(double x) {
    double square = x * x;
    double fourth = square * square;
    double odd =
        square * POLYNOMIAL(fourth, 3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
                            6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02);
    double even =
        fourth * POLYNOMIAL(fourth, -1.99999999998764832476e-01, -1.11111104054623557880e-01,
                            -7.69187620504482999495e-02, -5.83357013379057348645e-02, -3.65315727442169155270e-02);
    return x * (odd + even);
}

// A known arc tangent, as head and tail, plus that of x.
static double add_arc_tangent(double head, double tail, double x) {
    return head - ((arc_tangent_deficit(x) - tail) - x);
}

// Goes by the nearest of the arc tangents of 0, 1/2, 1, 3/2 and infinity.
static double arc_tangent_of_positive(double x) {
    if (x < 0.4375) {
        return x < 0x1p-29 ? x : x - arc_tangent_deficit(x);
    }
    if (x < 0.6875) {
        return add_arc_tangent(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * x - 1) / (2 + x));
    }
    if (x < 1.1875) {
        return add_arc_tangent(M_PI_4, HALF_PI_TAIL / 2, (x - 1) / (x + 1));
    }
    if (x < 2.4375) {
        return add_arc_tangent(9.82793723247329054082e-01, 1.39033110312309984516e-17, (x - 1.5) / (1 + 1.5 * x));
    }
    return x >= 0x1p66 ? M_PI_2 : add_arc_tangent(M_PI_2, HALF_PI_TAIL, -1 / x);
}

double strict_atan(double x) {
    return copysign(arc_tangent_of_positive(fabs(x)), x);
}

// The angle of (x, |y|), where neither is NaN.
static double upper_angle(double y, double x) {
    bool left = signbit(x);
    if (isinf(x) && isinf(y)) {
        return left ? 3 * M_PI_4 : M_PI_4;
    }
    if (y == 0 || isinf(x)) {
        return left ? M_PI : 0;
    }
    if (x == 0 || isinf(y)) {
        return M_PI_2;
    }
    int32_t exponent_gap = (high_magnitude(y) - high_magnitude(x)) >> HIGH_FRACTION_BITS;
    double angle = 0;
    if (exponent_gap > 60) {
        angle = M_PI_2;
    } else if (!left || exponent_gap >= -60) {
        angle = arc_tangent_of_positive(fabs(y / x));
    }
    return left ? M_PI - (angle - 2 * HALF_PI_TAIL) : angle;
}

double strict_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return x + y;
    }
    return x == 1 ? strict_atan(y) : copysign(upper_angle(y, x), y);
}
