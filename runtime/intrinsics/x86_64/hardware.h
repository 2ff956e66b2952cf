// The leaves that need instructions beyond x86-64's baseline. Each declines on a processor that lacks them.
//
// Only a function marked WITH may use such instructions, and the one that asks for the feature must not be so marked.
#pragma once

#include <immintrin.h>

#include "contract/leaves.h"
#include "intrinsics/x86_64/features.h"

#define WITH(features) __attribute__((target("sse4.2," features)))
#define WITH_SSE4_2 __attribute__((target("sse4.2")))

static inline __m128i block_load(const void *address) {
    return _mm_loadu_si128(address);
}

static inline void block_store(void *address, __m128i block) {
    _mm_storeu_si128(address, block);
}

WITH_SSE4_2 static inline __m128i block_reverse(__m128i block) {
    return _mm_shuffle_epi8(block, _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

// Reverses the bytes of each of the four ints.
WITH_SSE4_2 static inline __m128i block_reverse_ints(__m128i block) {
    return _mm_shuffle_epi8(block, _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3));
}

// aes.c. `keys` is AESCrypt's schedule for the direction asked for. A mode takes whole blocks, and returns true.
Attempt leaf_aes_encrypt(Object *keys, Object *in, int32_t in_index, Object *out, int32_t out_index);
Attempt leaf_aes_decrypt(Object *keys, Object *in, int32_t in_index, Object *out, int32_t out_index);
Attempt leaf_aes_counter(Object *keys, Object *counter, Object *in, int32_t in_index, Object *out, int32_t out_index,
                         int32_t size);
Attempt leaf_aes_chain_encrypt(Object *keys, Object *chain, Object *in, int32_t in_index, Object *out,
                               int32_t out_index, int32_t size);
Attempt leaf_aes_chain_decrypt(Object *keys, Object *chain, Object *in, int32_t in_index, Object *out,
                               int32_t out_index, int32_t size);

// ghash.c
Attempt leaf_ghash(Object *data, int32_t start, int32_t blocks, Object *state, Object *key);

// sha.c
Attempt leaf_sha1(Object *state, Object *data, int32_t start);
Attempt leaf_sha256(Object *state, Object *data, int32_t start);

// checksums.c
int32_t leaf_crc32(int32_t crc, Object *data, int32_t start, int32_t size);
int32_t leaf_crc32_direct(int32_t crc, int64_t address, int32_t start, int32_t size);
Attempt leaf_crc32c(int32_t crc, Object *data, int32_t start, int32_t end);
Attempt leaf_crc32c_direct(int32_t crc, int64_t address, int32_t start, int32_t end);
int32_t leaf_adler32(int32_t sums, Object *data, int32_t start, int32_t size);
int32_t leaf_adler32_direct(int32_t sums, int64_t address, int32_t start, int32_t size);

// base64.c. The coder and whether it is MIME's make no difference.
Attempt leaf_base64_encode(Object *coder, Object *in, int32_t start, int32_t end, Object *out, int32_t out_index,
                           int32_t for_url);
Attempt leaf_base64_decode(Object *coder, Object *in, int32_t start, int32_t end, Object *out, int32_t out_index,
                           int32_t for_url, int32_t for_mime);
