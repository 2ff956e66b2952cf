// GCM's hash, by carry-less multiplication.
//
// A block is read as one big-endian number, which reverses the order of its coefficients. In that order the field's
// polynomial is x^128 + x^127 + x^126 + x^121 + 1, and a product is right if it is divided by x^127.
#include "intrinsics/x86_64/hardware.h"

enum { BLOCK = 16, BATCH = 8 };

#define INLINED WITH("pclmul") static inline __attribute__((always_inline))

// The terms x^127, x^126 and x^121, as the high half of a number.
#define MIDDLE_TERMS ((int64_t)0xc200000000000000U)

typedef struct Product {
    __m128i low;
    __m128i middle;
    __m128i high;
} Product;

INLINED __m128i swap_halves(__m128i value) {
    return _mm_shuffle_epi32(value, _MM_SHUFFLE(1, 0, 3, 2));
}

INLINED void add_product(Product *sum, __m128i left, __m128i right) {
    sum->low ^= _mm_clmulepi64_si128(left, right, 0x00);
    sum->middle ^= _mm_clmulepi64_si128(left, right, 0x01) ^ _mm_clmulepi64_si128(left, right, 0x10);
    sum->high ^= _mm_clmulepi64_si128(left, right, 0x11);
}

// Divides by x^128, in two steps that each add the multiple of the polynomial that clears 64 bits.
INLINED __m128i reduce(Product product) {
    __m128i terms = _mm_set_epi64x(0, MIDDLE_TERMS);
    __m128i rest = swap_halves(product.low) ^ _mm_clmulepi64_si128(product.low, terms, 0x00) ^ product.middle;
    return swap_halves(rest) ^ _mm_clmulepi64_si128(rest, terms, 0x00) ^ product.high;
}

INLINED __m128i multiply(__m128i left, __m128i right) {
    Product product = {0};
    add_product(&product, left, right);
    return reduce(product);
}

// The key times x, which makes up for `reduce`. No branch depends on it.
INLINED __m128i prepare_key(const uint64_t *halves) {
    int64_t overflow = (int64_t)halves[0] >> 63;
    return _mm_set_epi64x((int64_t)(halves[0] << 1 | halves[1] >> 63) ^ (overflow & MIDDLE_TERMS),
                          (int64_t)(halves[1] << 1) ^ (overflow & 1));
}

WITH("pclmul") static void ghash(const uint8_t *data, size_t blocks, uint64_t *state, const uint64_t *key) {
    __m128i powers[BATCH] = {prepare_key(key)};
    __m128i hash = swap_halves(block_load(state));
    for (int i = 1; i < BATCH && blocks >= BATCH; i++) {
        powers[i] = multiply(powers[i / 2], powers[(i - 1) / 2]);
    }
    for (; blocks >= BATCH; blocks -= BATCH, data += BATCH * BLOCK) {
        Product sum = {0};
        for (int i = BATCH - 1; i > 0; i--) {
            add_product(&sum, block_reverse(block_load(data + i * BLOCK)), powers[BATCH - 1 - i]);
        }
        add_product(&sum, block_reverse(block_load(data)) ^ hash, powers[BATCH - 1]);
        hash = reduce(sum);
    }
    for (; blocks > 0; blocks--, data += BLOCK) {
        hash = multiply(block_reverse(block_load(data)) ^ hash, powers[0]);
    }
    block_store(state, swap_halves(hash));
}

Attempt leaf_ghash(Object *data, int32_t start, int32_t blocks, Object *state, Object *key) {
    if (!features_include(FEATURE_CARRYLESS) || !array_holds(data, start, (int64_t)blocks * BLOCK, 0) ||
        !array_holds(state, 0, 2, 0) || !array_holds(key, 0, 2, 0)) {
        return LEAF_DECLINED;
    }
    ghash(array_bytes(data) + start, (size_t)blocks, array_elements(state), array_elements(key));
    return LEAF_DONE;
}
