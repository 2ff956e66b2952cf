// Finds where two strings or arrays differ.
#include "intrinsics/vectors.h"

// From this size on, the C library's wider vectors repay a call.
enum { LIBRARY_SIZE = 64, LIBRARY_STEP = 1024 };

INLINED uint32_t differences(const uint8_t *left, const uint8_t *right) {
    return vector_signs((Bytes)(vector_load(left) == vector_load(right))) ^ 0xffffU;
}

// Returns `size` if there is no difference. Reads up to a vector before a range that is shorter than one.
INLINED size_t first_difference(const uint8_t *left, const uint8_t *right, size_t size) {
    size_t at = 0;
    while (size - at > LIBRARY_STEP && memcmp(left + at, right + at, LIBRARY_STEP) == 0) {
        at += LIBRARY_STEP;
    }
    for (; size - at > VECTOR_SIZE; at += VECTOR_SIZE) {
        uint32_t found = differences(left + at, right + at);
        if (found) {
            return at + (size_t)__builtin_ctz(found);
        }
    }
    uint32_t found = differences(left + size - VECTOR_SIZE, right + size - VECTOR_SIZE) | 1U << VECTOR_SIZE;
    return at + (size_t)__builtin_ctz(found >> (VECTOR_SIZE - (size - at)));
}

// Apart, so that a short comparison saves no registers.
__attribute__((noinline)) static int32_t long_equal(const uint8_t *left, const uint8_t *right, size_t size) {
    return memcmp(left, right, size) == 0;
}

int32_t leaf_bytes_equal(Object *left, Object *right) {
    size_t size = (uint32_t)array_length(left);
    if (array_length(left) != array_length(right)) {
        return false;
    }
    if (size >= LIBRARY_SIZE) {
        return long_equal(array_bytes(left), array_bytes(right), size);
    }
    return first_difference(array_bytes(left), array_bytes(right), size) == size;
}

INLINED int32_t compare(const Object *left, const Object *right, unsigned shift) {
    int32_t excess = array_length(left) - array_length(right);
    size_t size = (uint32_t)array_length(excess < 0 ? left : right);
    size_t at = first_difference(array_bytes(left), array_bytes(right), size);
    if (at == size) {
        return excess >> shift;
    }
    return (int32_t)(unit_at(array_bytes(left), at >> shift, shift) - unit_at(array_bytes(right), at >> shift, shift));
}

int32_t leaf_latin1_compare(Object *left, Object *right) {
    return compare(left, right, 0);
}

int32_t leaf_utf16_compare(Object *left, Object *right) {
    return compare(left, right, 1);
}

// The memory may lie outside the heap, where nothing before it may be read.
static size_t first_short_difference(const uint8_t *left, const uint8_t *right, size_t size) {
    size_t at = size >= sizeof(uint64_t) && memcmp(left, right, sizeof(uint64_t)) == 0 ? sizeof(uint64_t) : 0;
    while (at < size && left[at] == right[at]) {
        at++;
    }
    return at;
}

// Without a difference, the result is the complement of how many elements the caller must still compare.
int32_t leaf_mismatch(Object *left, int64_t left_offset, Object *right, int64_t right_offset, int32_t count,
                      int32_t shift) {
    const uint8_t *first = (const uint8_t *)((uintptr_t)left + (uintptr_t)left_offset);
    const uint8_t *second = (const uint8_t *)((uintptr_t)right + (uintptr_t)right_offset);
    size_t size = (size_t)count << shift;
    size_t at =
        size < VECTOR_SIZE ? first_short_difference(first, second, size) : first_difference(first, second, size);
    return at == size ? ~0 : (int32_t)(at >> shift);
}
