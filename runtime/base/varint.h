// Unsigned LEB128 numbers, and the zigzag mapping that keeps small signed ones short.
#pragma once

#include <stdint.h>

enum { VARINT_LONGEST = 5 };

static inline uint32_t varint_read(const uint8_t **next) {
    uint32_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = *(*next)++;
        value |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
}

// Returns how many bytes it wrote.
static inline unsigned varint_write(uint8_t *bytes, uint32_t value) {
    unsigned count = 0;
    for (; value >= 0x80; value >>= 7) {
        bytes[count++] = (uint8_t)(value | 0x80);
    }
    bytes[count] = (uint8_t)value;
    return count + 1;
}

static inline uint32_t zigzag_encode(int32_t value) {
    return (uint32_t)value << 1 ^ (uint32_t)(value >> 31);
}

static inline int32_t zigzag_decode(uint32_t value) {
    return (int32_t)(value >> 1 ^ -(value & 1));
}
