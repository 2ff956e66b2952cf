// Sixteen bytes at a time, in the C compiler's own vectors. Every target is little-endian.
//
// An array's header is as long as a vector, so a vector that ends within the elements can always be read. A short range
// therefore takes one load that reaches back, and no loop.
#pragma once

#include <string.h>

#include "contract/leaves.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { VECTOR_SIZE = 16 };

_Static_assert((int)ARRAY_ELEMENTS_OFFSET >= VECTOR_SIZE, "a vector may start in an array's header");

typedef uint8_t Bytes __attribute__((vector_size(VECTOR_SIZE)));
typedef uint16_t Chars __attribute__((vector_size(VECTOR_SIZE)));
typedef uint64_t Halves __attribute__((vector_size(VECTOR_SIZE)));

#define INLINED static inline __attribute__((always_inline))

INLINED Bytes vector_load(const uint8_t *address) {
    Bytes vector;
    memcpy(&vector, address, sizeof vector);
    return vector;
}

// Bit N is the top bit of byte N.
INLINED uint32_t vector_signs(Bytes vector) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)vector);
#else
    Halves halves = (Halves)vector;
    for (int i = 0; i < 2; i++) {
        halves[i] = (halves[i] & 0x8080808080808080U) * 0x0002040810204081U >> 56;
    }
    return (uint32_t)(halves[0] | halves[1] << 8);
#endif
}

// A unit is a byte if `shift` is 0, and a char if it is 1.
INLINED uint32_t unit_at(const uint8_t *units, size_t index, unsigned shift) {
    return shift ? ((const uint16_t *)units)[index] : units[index];
}
