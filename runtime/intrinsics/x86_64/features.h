// Which of the instructions beyond the baseline this processor has. Any thread may ask.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef enum Feature {
    FEATURES_KNOWN = 1 << 0,
    FEATURE_SSE4_2 = 1 << 1, // with SSSE3 and SSE4.1; each of the others includes it
    FEATURE_AVX2 = 1 << 2,
    FEATURE_AES = 1 << 3,
    FEATURE_CARRYLESS = 1 << 4,
    FEATURE_SHA = 1 << 5,
} Feature;

extern _Atomic unsigned features_found;

unsigned features_find(void);

static inline bool features_include(Feature feature) {
    unsigned found = atomic_load_explicit(&features_found, memory_order_relaxed);
    return (found ? found : features_find()) & feature;
}
