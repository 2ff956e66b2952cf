// Compares the runtime's fmod, fmodf and ceil with the C library's fmodl and ceill, which are exact too.
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "unit.h"

// Through these the compiler cannot put its own arithmetic in their place.
static double (*volatile const of_doubles)(double, double) = fmod;
static float (*volatile const of_floats)(float, float) = fmodf;
static double (*volatile const ceiling)(double) = ceil;

static bool is_same(long double actual, long double expected) {
    return isnan(expected) ? isnan(actual) : actual == expected && !signbit(actual) == !signbit(expected);
}

static bool agrees(double x, double y) {
    return is_same(ceiling(x), ceill(x)) && is_same(of_doubles(x, y), fmodl(x, y)) &&
           is_same(of_floats((float)x, (float)y), fmodl((float)x, (float)y));
}

static double random_double(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    double value = 0;
    memcpy(&value, state, sizeof value);
    return value;
}

TEST(special_values_agree) {
    const double values[] = {0, DBL_TRUE_MIN, 3 * DBL_TRUE_MIN, DBL_MIN, 0x1.8p-971, 0x1.8p-970, FLT_TRUE_MIN, 0.1,
                             1, 2.5,          0x1p53,           FLT_MAX, DBL_MAX,    INFINITY,   NAN};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        for (size_t j = 0; j < sizeof values / sizeof *values; j++) {
            CU_ASSERT(agrees(values[i], values[j]) && agrees(-values[i], values[j]) && agrees(values[i], -values[j]));
        }
    }
}

TEST(random_values_agree) {
    uint64_t state = 1;
    int exponent = 0;
    for (int i = 0; i < 50000; i++) {
        double x = random_double(&state);
        double y = random_double(&state);
        CU_ASSERT_FATAL(agrees(x, y) && agrees(ldexp(frexp(x, &exponent), i % 80), frexp(y, &exponent)));
    }
}
