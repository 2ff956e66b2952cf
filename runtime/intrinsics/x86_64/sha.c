// The compression functions of SHA-1 and SHA-256, on one block. A step is four rounds.
#include "intrinsics/x86_64/hardware.h"

enum { BLOCK = 64, SHA1_INTS = 5, SHA256_INTS = 8 };

// The first 32 bits of the fractions of the primes' cube roots.
static const uint32_t sha256_constants[] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

WITH("sha") static inline __m128i reverse_order(__m128i ints) {
    return _mm_shuffle_epi32(ints, _MM_SHUFFLE(0, 1, 2, 3));
}

// The instruction takes its function as an immediate.
WITH("sha") static inline __m128i sha1_step(__m128i abcd, __m128i input, int step) {
    switch (step / 5) {
    case 0:
        return _mm_sha1rnds4_epu32(abcd, input, 0);
    case 1:
        return _mm_sha1rnds4_epu32(abcd, input, 1);
    case 2:
        return _mm_sha1rnds4_epu32(abcd, input, 2);
    default:
        return _mm_sha1rnds4_epu32(abcd, input, 3);
    }
}

WITH("sha") static void sha1_compress(int32_t *state, const uint8_t *block) {
    __m128i words[4];
    __m128i first_abcd = reverse_order(block_load(state));
    __m128i first_e = _mm_set_epi32(state[4], 0, 0, 0);
    __m128i abcd = first_abcd;
    __m128i previous = abcd;
#pragma GCC unroll 20
    for (int step = 0; step < 20; step++) {
        __m128i *next = &words[step % 4];
        if (step < 4) {
            *next = block_reverse(block_load(block + step * sizeof *next));
        } else {
            __m128i mixed = _mm_sha1msg1_epu32(*next, words[(step + 1) % 4]) ^ words[(step + 2) % 4];
            *next = _mm_sha1msg2_epu32(mixed, words[(step + 3) % 4]);
        }
        __m128i input = step ? _mm_sha1nexte_epu32(previous, *next) : _mm_add_epi32(first_e, *next);
        previous = abcd;
        abcd = sha1_step(abcd, input, step);
    }
    block_store(state, reverse_order(_mm_add_epi32(abcd, first_abcd)));
    state[4] = _mm_extract_epi32(_mm_sha1nexte_epu32(previous, first_e), 3);
}

// The instructions hold the state as A, B, E, F and C, D, G, H, each from the highest lane down.
WITH("sha") static void sha256_compress(int32_t *state, const uint8_t *block) {
    __m128i words[4];
    __m128i abcd = reverse_order(block_load(state));
    __m128i efgh = reverse_order(block_load(state + 4));
    __m128i first_abef = _mm_unpackhi_epi64(efgh, abcd);
    __m128i first_cdgh = _mm_unpacklo_epi64(efgh, abcd);
    __m128i abef = first_abef;
    __m128i cdgh = first_cdgh;
#pragma GCC unroll 16
    for (int step = 0; step < 16; step++) {
        __m128i *next = &words[step % 4];
        if (step < 4) {
            *next = block_reverse_ints(block_load(block + step * sizeof *next));
        } else {
            __m128i latest = words[(step + 3) % 4];
            __m128i seven_back = _mm_alignr_epi8(latest, words[(step + 2) % 4], 4);
            __m128i mixed = _mm_add_epi32(_mm_sha256msg1_epu32(*next, words[(step + 1) % 4]), seven_back);
            *next = _mm_sha256msg2_epu32(mixed, latest);
        }
        __m128i input = _mm_add_epi32(*next, block_load(&sha256_constants[4 * step]));
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, input);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(input, input));
    }
    abef = _mm_add_epi32(abef, first_abef);
    cdgh = _mm_add_epi32(cdgh, first_cdgh);
    block_store(state, reverse_order(_mm_unpackhi_epi64(cdgh, abef)));
    block_store(state + 4, reverse_order(_mm_unpacklo_epi64(cdgh, abef)));
}

static bool is_possible(const Object *state, int32_t state_length, const Object *data, int32_t start) {
    return features_include(FEATURE_SHA) && array_holds(state, 0, state_length, 0) &&
           array_holds(data, start, BLOCK, 0);
}

Attempt leaf_sha1(Object *state, Object *data, int32_t start) {
    if (!is_possible(state, SHA1_INTS, data, start)) {
        return LEAF_DECLINED;
    }
    sha1_compress(array_elements(state), array_bytes(data) + start);
    return LEAF_DONE;
}

Attempt leaf_sha256(Object *state, Object *data, int32_t start) {
    if (!is_possible(state, SHA256_INTS, data, start)) {
        return LEAF_DECLINED;
    }
    sha256_compress(array_elements(state), array_bytes(data) + start);
    return LEAF_DONE;
}
