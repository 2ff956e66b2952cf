// Base64, with twelve bytes and their sixteen digits in a vector. What is left over goes through a padded copy.
#include <string.h>

#include "intrinsics/x86_64/hardware.h"

enum { BYTES = 12, DIGITS = 16 };

typedef int8_t Lanes __attribute__((vector_size(DIGITS)));
typedef uint32_t Groups __attribute__((vector_size(DIGITS)));

// The digits for 62 and 63.
typedef struct Alphabet {
    int8_t plus;
    int8_t slash;
} Alphabet;

static Alphabet alphabet_for(bool for_url) {
    return for_url ? (Alphabet){'-', '_'} : (Alphabet){'+', '/'};
}

WITH_SSE4_2 static inline __m128i encode_vector(__m128i bytes, Alphabet alphabet) {
    Groups groups =
        (Groups)_mm_shuffle_epi8(bytes, _mm_setr_epi8(2, 1, 0, -1, 5, 4, 3, -1, 8, 7, 6, -1, 11, 10, 9, -1));
    Lanes values =
        (Lanes)(groups >> 18 | (groups >> 4 & 0x3f00) | (groups << 10 & 0x3f0000) | (groups << 24 & 0x3f000000));
    // Capitals are in range 0 and small letters in range 1, and each later value has its own.
    Lanes ranges = (Lanes)_mm_subs_epu8((__m128i)values, _mm_set1_epi8(51)) - (values > 25);
    Lanes offsets = {'A',
                     'a' - 26,
                     -4,
                     -4,
                     -4,
                     -4,
                     -4,
                     -4,
                     -4,
                     -4,
                     -4,
                     -4,
                     (int8_t)(alphabet.plus - 62),
                     (int8_t)(alphabet.slash - 63)};
    return _mm_add_epi8((__m128i)values, _mm_shuffle_epi8((__m128i)offsets, (__m128i)ranges));
}

WITH_SSE4_2 static void base64_encode(const uint8_t *in, size_t size, uint8_t *out, Alphabet alphabet) {
    for (; size >= DIGITS; size -= BYTES, in += BYTES, out += DIGITS) {
        block_store(out, encode_vector(block_load(in), alphabet));
    }
    uint8_t bytes[BYTES + DIGITS] = {0};
    uint8_t digits[2 * DIGITS];
    memcpy(bytes, in, size);
    block_store(digits, encode_vector(block_load(bytes), alphabet));
    block_store(digits + DIGITS, encode_vector(block_load(bytes + BYTES), alphabet));
    memcpy(out, digits, size / 3 * 4);
}

Attempt leaf_base64_encode(__attribute__((unused)) Object *coder, Object *in, int32_t start, int32_t end, Object *out,
                           int32_t out_index, int32_t for_url) {
    int64_t size = (int64_t)end - start;
    if (!features_include(FEATURE_SSE4_2) || size % 3 || in == out || !array_holds(in, start, size, 0) ||
        !array_holds(out, out_index, size / 3 * 4, 0)) {
        return LEAF_DECLINED;
    }
    base64_encode(array_bytes(in) + start, (size_t)size, array_bytes(out) + out_index, alphabet_for(for_url));
    return LEAF_DONE;
}

// Returns how many digits come before the first that is not in the alphabet.
WITH_SSE4_2 static inline size_t decode_vector(__m128i text, Alphabet alphabet, __m128i *bytes) {
    Lanes digits = (Lanes)text;
    Lanes capital = (digits >= 'A') & (digits <= 'Z');
    Lanes small = (digits >= 'a') & (digits <= 'z');
    Lanes numeral = (digits >= '0') & (digits <= '9');
    Lanes plus = digits == alphabet.plus;
    Lanes slash = digits == alphabet.slash;
    Lanes offsets = (capital & -'A') | (small & (26 - 'a')) | (numeral & (52 - '0')) |
                    (plus & (int8_t)(62 - alphabet.plus)) | (slash & (int8_t)(63 - alphabet.slash));
    __m128i pairs = _mm_maddubs_epi16(_mm_add_epi8(text, (__m128i)offsets), _mm_set1_epi16(1 << 8 | 1 << 6));
    __m128i groups = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 1 << 12));
    *bytes = _mm_shuffle_epi8(groups, _mm_setr_epi8(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, -1, -1, -1, -1));
    // No digit's offset is zero.
    return (size_t)__builtin_ctz((unsigned)_mm_movemask_epi8((__m128i)(offsets == 0)) | 1U << DIGITS);
}

// Decodes whole groups of four digits until one has something else in it, and returns how many bytes they gave.
WITH_SSE4_2 static size_t base64_decode(const uint8_t *in, size_t size, uint8_t *out, Alphabet alphabet) {
    size_t done = 0;
    __m128i bytes;
    for (; size >= DIGITS && decode_vector(block_load(in), alphabet, &bytes) == DIGITS; size -= DIGITS, in += DIGITS) {
        uint64_t head = (uint64_t)bytes[0];
        uint32_t tail = (uint32_t)bytes[1];
        memcpy(out + done, &head, sizeof head);
        memcpy(out + done + sizeof head, &tail, sizeof tail);
        done += BYTES;
    }
    uint8_t rest[DIGITS] = {0};
    memcpy(rest, in, size < DIGITS ? size : DIGITS);
    size_t last = decode_vector(block_load(rest), alphabet, &bytes) / 4 * 3;
    block_store(rest, bytes);
    memcpy(out + done, rest, last);
    return done + last;
}

Attempt leaf_base64_decode(__attribute__((unused)) Object *coder, Object *in, int32_t start, int32_t end, Object *out,
                           int32_t out_index, int32_t for_url, __attribute__((unused)) int32_t for_mime) {
    int64_t size = (int64_t)end - start;
    if (!features_include(FEATURE_SSE4_2) || !array_holds(in, start, size, 0) || !array_holds(out, out_index, 0, 0)) {
        return LEAF_DECLINED;
    }
    // The caller decodes whatever this leaves.
    int64_t room = (int64_t)(array_length(out) - out_index) / 3 * 4;
    return (Attempt)base64_decode(array_bytes(in) + start, (size_t)(size < room ? size : room),
                                  array_bytes(out) + out_index, alphabet_for(for_url));
}
