// CRC-32, CRC-32C and Adler-32. zlib finishes what does not fill a vector. The Java callers have checked the ranges.
#include <string.h>
#include <zlib.h>

#include "intrinsics/x86_64/hardware.h"

enum { BLOCK = 16, STREAMS = 4 };

// Moves 128 bits of a message further on, leaving its remainder the same. `powers` holds the remainders of the two
// powers of x that do so for the two halves.
WITH("pclmul") static inline __m128i fold(__m128i bits, __m128i powers, __m128i onto) {
    return _mm_clmulepi64_si128(bits, powers, 0x00) ^ _mm_clmulepi64_si128(bits, powers, 0x11) ^ onto;
}

WITH("pclmul") static uint32_t crc32_folding(uint32_t crc, const uint8_t *data, size_t size) {
    const __m128i past_all_streams = _mm_set_epi64x(0x1c6e41596, 0x154442bd4);
    const __m128i past_one_block = _mm_set_epi64x(0x0ccaa009e, 0x1751997d0);
    __m128i streams[STREAMS];
    memcpy(streams, data, sizeof streams);
    streams[0] ^= _mm_cvtsi32_si128((int)~crc);
    size_t at = sizeof streams;
    for (; size - at >= sizeof streams; at += sizeof streams) {
#pragma GCC unroll 4
        for (int i = 0; i < STREAMS; i++) {
            streams[i] = fold(streams[i], past_all_streams, block_load(data + at + i * BLOCK));
        }
    }
    __m128i rest = streams[0];
#pragma GCC unroll 4
    for (int i = 1; i < STREAMS; i++) {
        rest = fold(rest, past_one_block, streams[i]);
    }
    for (; size - at >= BLOCK; at += BLOCK) {
        rest = fold(rest, past_one_block, block_load(data + at));
    }
    uint8_t bytes[BLOCK];
    block_store(bytes, rest);
    return (uint32_t)crc32(crc32(UINT32_MAX, bytes, BLOCK), data + at, (uInt)(size - at));
}

int32_t leaf_crc32_direct(int32_t crc, int64_t address, int32_t start, int32_t size) {
    const uint8_t *data = (const uint8_t *)(address + start);
    if (size < STREAMS * BLOCK || !features_include(FEATURE_CARRYLESS)) {
        return (int32_t)crc32((uint32_t)crc, data, (uInt)size);
    }
    return (int32_t)crc32_folding((uint32_t)crc, data, (size_t)size);
}

int32_t leaf_crc32(int32_t crc, Object *data, int32_t start, int32_t size) {
    return leaf_crc32_direct(crc, (intptr_t)array_elements(data), start, size);
}

WITH_SSE4_2 static uint32_t crc32c_serially(uint64_t crc, const uint8_t *data, size_t size) {
    for (uint64_t word = 0; size >= sizeof word; size -= sizeof word, data += sizeof word) {
        memcpy(&word, data, sizeof word);
        crc = _mm_crc32_u64(crc, word);
    }
    for (size_t i = 0; i < size; i++) {
        crc = _mm_crc32_u8((uint32_t)crc, data[i]);
    }
    return (uint32_t)crc;
}

Attempt leaf_crc32c_direct(int32_t crc, int64_t address, int32_t start, int32_t end) {
    if (!features_include(FEATURE_SSE4_2) || start > end) {
        return LEAF_DECLINED;
    }
    return (int32_t)crc32c_serially((uint32_t)crc, (const uint8_t *)(address + start), (size_t)(end - start));
}

Attempt leaf_crc32c(int32_t crc, Object *data, int32_t start, int32_t end) {
    return leaf_crc32c_direct(crc, (intptr_t)array_elements(data), start, end);
}

// So few blocks that no lane overflows between two reductions.
enum { ADLER_MODULUS = 65521, ADLER_RUN = 4096 };

WITH_SSE4_2 static inline uint64_t sum_lanes(__m128i lanes) {
    uint32_t values[4];
    block_store(values, lanes);
    return (uint64_t)values[0] + values[1] + values[2] + values[3];
}

WITH_SSE4_2 static uint32_t adler32_blocks(uint32_t sums, const uint8_t *data, size_t blocks) {
    const __m128i weights = _mm_set_epi8(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    uint64_t low = sums & UINT16_MAX;
    uint64_t high = sums >> 16;
    while (blocks > 0) {
        size_t run = blocks < ADLER_RUN / BLOCK ? blocks : ADLER_RUN / BLOCK;
        __m128i plain = {0};
        __m128i earlier = {0}; // what `plain` was before each block, added up
        __m128i weighted = {0};
#pragma GCC unroll 2
        for (size_t i = 0; i < run; i++, data += BLOCK) {
            __m128i bytes = block_load(data);
            earlier = _mm_add_epi32(earlier, plain);
            plain = _mm_add_epi32(plain, _mm_sad_epu8(bytes, _mm_setzero_si128()));
            weighted = _mm_add_epi32(weighted, _mm_madd_epi16(_mm_maddubs_epi16(bytes, weights), _mm_set1_epi16(1)));
        }
        high = (high + BLOCK * (run * low + sum_lanes(earlier)) + sum_lanes(weighted)) % ADLER_MODULUS;
        low = (low + sum_lanes(plain)) % ADLER_MODULUS;
        blocks -= run;
    }
    return (uint32_t)(high << 16 | low);
}

int32_t leaf_adler32_direct(int32_t sums, int64_t address, int32_t start, int32_t size) {
    const uint8_t *data = (const uint8_t *)(address + start);
    size_t blocks = features_include(FEATURE_SSE4_2) ? (size_t)size / BLOCK : 0;
    uint32_t so_far = blocks ? adler32_blocks((uint32_t)sums, data, blocks) : (uint32_t)sums;
    return (int32_t)adler32(so_far, data + blocks * BLOCK, (uInt)((size_t)size - blocks * BLOCK));
}

int32_t leaf_adler32(int32_t sums, Object *data, int32_t start, int32_t size) {
    return leaf_adler32_direct(sums, (intptr_t)array_elements(data), start, size);
}
