#include "threads/packed_stack.h"

#include <stdbool.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's significant bytes come first");

// A tag is a length, in which the greatest stands for a whole word, and a flag.
enum { TAG_BITS = 4, TAG_LENGTH = 7, TAG_RELATIVE = 8 };

typedef struct Packing {
    uint64_t bits;
    unsigned tag;
} Packing;

static Packing pack(uintptr_t word, const uintptr_t *start) {
    uintptr_t distance = word - (uintptr_t)start;
    bool is_relative = distance < word;
    uint64_t bits = is_relative ? distance : word;
    unsigned length = bits ? 8 - (unsigned)__builtin_clzll(bits) / 8 : 0;
    return (Packing){bits, (length < TAG_LENGTH ? length : TAG_LENGTH) | (is_relative ? TAG_RELATIVE : 0)};
}

static unsigned length_of(unsigned tag) {
    return (tag & TAG_LENGTH) + ((tag & TAG_LENGTH) == TAG_LENGTH);
}

static size_t tag_bytes(uint32_t count) {
    return ((size_t)count + 1) / 2;
}

// Words are written and read whole, the last one too.
static size_t overhead(uint32_t count) {
    return offsetof(PackedStack, bytes) + tag_bytes(count) + sizeof(uint64_t);
}

uint32_t packed_stack_fit(const uintptr_t *start, uint32_t count, size_t size) {
    uint32_t fitting = 0;
    for (size_t used = 0; fitting < count && used + overhead(fitting + 1) <= size; fitting++) {
        used += length_of(pack(start[fitting], start).tag);
    }
    return fitting;
}

size_t packed_stack_size(const uintptr_t *start, uint32_t count) {
    size_t size = overhead(count);
    for (uint32_t i = 0; i + 1 < count; i++) {
        size += length_of(pack(start[i], start).tag);
    }
    return size;
}

void packed_stack_write(PackedStack *packed, uintptr_t *start, uint32_t count) {
    packed->start = start;
    packed->count = count;
    uint8_t *next = packed->bytes + tag_bytes(count);
    unsigned tags = 0;
    for (uint32_t i = 0; i < count; i++) {
        Packing packing = pack(start[i], start);
        tags = i % 2 ? tags | packing.tag << TAG_BITS : packing.tag;
        packed->bytes[i / 2] = (uint8_t)tags;
        memcpy(next, &packing.bits, sizeof packing.bits);
        next += length_of(packing.tag);
    }
}

void packed_stack_read(const PackedStack *packed, uintptr_t *words) {
    static const uint64_t masks[TAG_LENGTH + 1] = {0,          0xff,         0xffff,         0xffffff,
                                                   0xffffffff, 0xffffffffff, 0xffffffffffff, UINT64_MAX};
    const uint8_t *next = packed->bytes + tag_bytes(packed->count);
    for (uint32_t i = 0; i < packed->count; i++) {
        unsigned tag = packed->bytes[i / 2] >> (i % 2 * TAG_BITS);
        uint64_t bits;
        memcpy(&bits, next, sizeof bits);
        words[i] = (uintptr_t)(bits & masks[tag & TAG_LENGTH]) + (tag & TAG_RELATIVE ? (uintptr_t)packed->start : 0);
        next += length_of(tag);
    }
}
