// The C library has asked the processor at start-up. Asking again would be slow, as a hypervisor traps each question.
#include "intrinsics/x86_64/features.h"

#include <sys/platform/x86.h>

_Atomic unsigned features_found;

unsigned features_find(void) {
    unsigned found = FEATURES_KNOWN;
    if (CPU_FEATURE_ACTIVE(SSSE3) && CPU_FEATURE_ACTIVE(SSE4_1) && CPU_FEATURE_ACTIVE(SSE4_2)) {
        found |= FEATURE_SSE4_2;
        found |= CPU_FEATURE_ACTIVE(AVX2) ? FEATURE_AVX2 : 0;
        found |= CPU_FEATURE_ACTIVE(AES) ? FEATURE_AES : 0;
        found |= CPU_FEATURE_ACTIVE(PCLMULQDQ) ? FEATURE_CARRYLESS : 0;
        found |= CPU_FEATURE_ACTIVE(SHA) ? FEATURE_SHA : 0;
    }
    atomic_store_explicit(&features_found, found, memory_order_relaxed);
    return found;
}
