// Widens bytes to chars and narrows chars to bytes, for strings and for the ASCII and Latin-1 charsets.
#include "intrinsics/vectors.h"

enum { CHARS_PER_VECTOR = VECTOR_SIZE / 2, LAST_ASCII = 0x7f, LAST_LATIN1 = 0xff };

// How many of an array's elements make a char, as a logarithm.
enum { IN_CHARS = 0, IN_BYTES = 1 };

static size_t count_positives(const uint8_t *bytes, size_t count) {
    size_t at = 0;
    for (; count - at > 4 * VECTOR_SIZE; at += 4 * VECTOR_SIZE) {
        const uint8_t *next = bytes + at;
        if (vector_signs(vector_load(next) | vector_load(next + VECTOR_SIZE) | vector_load(next + 2 * VECTOR_SIZE) |
                         vector_load(next + 3 * VECTOR_SIZE))) {
            break;
        }
    }
    for (; count - at > VECTOR_SIZE; at += VECTOR_SIZE) {
        uint32_t negatives = vector_signs(vector_load(bytes + at));
        if (negatives) {
            return at + (size_t)__builtin_ctz(negatives);
        }
    }
    uint32_t negatives = vector_signs(vector_load(bytes + count - VECTOR_SIZE)) | 1U << VECTOR_SIZE;
    return at + (size_t)__builtin_ctz(negatives >> (VECTOR_SIZE - (count - at)));
}

Attempt leaf_count_positives(Object *bytes, int32_t start, int32_t count) {
    if (!array_holds(bytes, start, count, 0)) {
        return LEAF_DECLINED;
    }
    return (Attempt)count_positives(array_bytes(bytes) + start, (size_t)count);
}

Attempt leaf_has_negatives(Object *bytes, int32_t start, int32_t count) {
    Attempt positives = leaf_count_positives(bytes, start, count);
    return positives == LEAF_DECLINED ? positives : positives != count;
}

INLINED void widen_vector(const uint8_t *from, uint16_t *to) {
    uint64_t half = 0;
    memcpy(&half, from, sizeof half);
    Bytes bytes = (Bytes)(Halves){half, 0};
    Bytes chars = __builtin_shufflevector(bytes, (Bytes){0}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    memcpy(to, &chars, sizeof chars);
}

static Attempt inflate(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count, unsigned shift) {
    if (!array_holds(from, from_index, count, 0) || !array_holds(to, to_index, count, shift)) {
        return LEAF_DECLINED;
    }
    const uint8_t *bytes = array_bytes(from) + from_index;
    uint16_t *chars = (uint16_t *)array_elements(to) + to_index;
    if (count < CHARS_PER_VECTOR) {
        for (int32_t i = 0; i < count; i++) {
            chars[i] = bytes[i];
        }
        return LEAF_DONE;
    }
    size_t last = (size_t)count - CHARS_PER_VECTOR;
#pragma GCC unroll 2
    for (size_t at = 0; at < last; at += CHARS_PER_VECTOR) {
        widen_vector(bytes + at, chars + at);
    }
    widen_vector(bytes + last, chars + last);
    return LEAF_DONE;
}

Attempt leaf_inflate_to_chars(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return inflate(from, from_index, to, to_index, count, IN_CHARS);
}

Attempt leaf_inflate_to_utf16(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return inflate(from, from_index, to, to_index, count, IN_BYTES);
}

// Narrows the vectors of chars at two places, which may overlap, unless one has a char beyond `greatest`.
INLINED bool narrow_pair(const uint16_t *from, uint8_t *to, size_t distance, uint16_t greatest) {
    Chars first = (Chars)vector_load((const uint8_t *)from);
    Chars second = (Chars)vector_load((const uint8_t *)(from + distance));
    if (vector_signs((Bytes)(((first | second) & (uint16_t)~greatest) == 0)) != 0xffff) {
        return false;
    }
    Bytes bytes =
        __builtin_shufflevector((Bytes)first, (Bytes)second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    memcpy(to, &bytes, CHARS_PER_VECTOR);
    memcpy(to + distance, (const uint8_t *)&bytes + CHARS_PER_VECTOR, CHARS_PER_VECTOR);
    return true;
}

// Stops at the first char beyond `greatest`, and returns how many came before it.
static Attempt narrow(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count, unsigned shift,
                      uint16_t greatest) {
    if (!array_holds(from, from_index, count, shift) || !array_holds(to, to_index, count, 0)) {
        return LEAF_DECLINED;
    }
    const uint16_t *chars = (const uint16_t *)array_elements(from) + from_index;
    uint8_t *bytes = array_bytes(to) + to_index;
    size_t length = (size_t)count;
    size_t at = 0;
    while (length - at > VECTOR_SIZE && narrow_pair(chars + at, bytes + at, CHARS_PER_VECTOR, greatest)) {
        at += VECTOR_SIZE;
    }
    size_t tail = length < VECTOR_SIZE ? 0 : length - VECTOR_SIZE;
    if (at >= tail && length >= CHARS_PER_VECTOR &&
        narrow_pair(chars + tail, bytes + tail, length - tail - CHARS_PER_VECTOR, greatest)) {
        return count;
    }
    for (; at < length && chars[at] <= greatest; at++) {
        bytes[at] = (uint8_t)chars[at];
    }
    return (Attempt)at;
}

Attempt leaf_chars_to_ascii(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return narrow(from, from_index, to, to_index, count, IN_CHARS, LAST_ASCII);
}

Attempt leaf_chars_to_latin1(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return narrow(from, from_index, to, to_index, count, IN_CHARS, LAST_LATIN1);
}

Attempt leaf_utf16_to_latin1(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return narrow(from, from_index, to, to_index, count, IN_BYTES, LAST_LATIN1);
}

// What `compress` returns for text that is not Latin-1 differs between JDK releases, so that is left to the library.
Attempt leaf_compress_chars(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return leaf_chars_to_latin1(from, from_index, to, to_index, count) == count ? count : LEAF_DECLINED;
}

Attempt leaf_compress_utf16(Object *from, int32_t from_index, Object *to, int32_t to_index, int32_t count) {
    return leaf_utf16_to_latin1(from, from_index, to, to_index, count) == count ? count : LEAF_DECLINED;
}

Attempt leaf_utf16_to_chars(Object *from, int32_t start, int32_t end, Object *to, int32_t to_index) {
    int64_t count = (int64_t)end - start;
    if (!array_holds(from, start, count, IN_BYTES) || !array_holds(to, to_index, count, IN_CHARS)) {
        return LEAF_DECLINED;
    }
    memcpy((uint16_t *)array_elements(to) + to_index, (const uint16_t *)array_elements(from) + start,
           (size_t)count * sizeof(uint16_t));
    return LEAF_DONE;
}
