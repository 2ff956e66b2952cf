// Mark bits and forwarding addresses, kept beside the heap. Between collections only the concurrent cycle has
// marks, and only in old regions.
#pragma once

#include <stdatomic.h>

#include "heap/precise/regions.h"

enum { BLOCK_WORDS = 64, BLOCK_SIZE = BLOCK_WORDS * OBJECT_ALIGNMENT };

// A stretch of the heap. The objects that start in one block move together, so one address forwards them all.
typedef struct Block {
    uint64_t live;        // a bit for each word of a marked object; of a large one, only for the first
    uint32_t destination; // in words from the heap's start: where the first live word goes
    uint8_t inherited;    // how many words belong to a marked object that starts in an earlier block
    bool moves;
} Block;

extern Block *blocks;

void marks_initialize(void);
void marks_clear(void);
void marks_clear_region(const Region *region);

// The first marked word from `address` on, or `end`.
char *marks_next(char *address, char *end);

// The first unmarked one, or `end`.
char *marks_next_gap(char *address, char *end);

static inline Block *block_of(const void *address) {
    return &blocks[((uintptr_t)address - HEAP_START) / BLOCK_SIZE];
}

static inline char *block_start(const Block *block) {
    return (char *)HEAP_START + (size_t)(block - blocks) * BLOCK_SIZE;
}

static inline unsigned block_word(const void *address) {
    return (uintptr_t)address / OBJECT_ALIGNMENT % BLOCK_WORDS;
}

// Counts bits without the C library's table, which is all that a baseline processor would get.
static inline unsigned block_count_words(uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    return (unsigned)((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56);
}

static inline unsigned block_live_before(const Block *block, unsigned word) {
    return block_count_words(block->live & (((uint64_t)1 << word) - 1));
}

static inline bool marks_test(const Object *object) {
    return block_of(object)->live >> block_word(object) & 1;
}

// Returns the bits that were set before. `is_shared` says that other workers are marking too.
static inline uint64_t block_add(Block *block, uint64_t bits, __attribute__((unused)) bool is_shared) {
#ifndef JVMC_BARE_METAL // there is no team, nor an atomic of 64 bits
    if (is_shared) {
        return atomic_fetch_or_explicit((_Atomic uint64_t *)&block->live, bits, memory_order_relaxed);
    }
#endif
    uint64_t before = block->live;
    block->live = before | bits;
    return before;
}

static inline bool marks_test_as(const Object *object, __attribute__((unused)) bool is_shared) {
#ifndef JVMC_BARE_METAL
    if (is_shared) {
        _Atomic uint64_t *live = (_Atomic uint64_t *)&block_of(object)->live;
        return atomic_load_explicit(live, memory_order_relaxed) >> block_word(object) & 1;
    }
#endif
    return marks_test(object);
}

// Marks an object that was found unmarked. Returns false if another worker has marked it since.
static inline bool marks_claim(const Object *object, size_t size, bool is_shared) {
    Block *block = block_of(object);
    unsigned first = block_word(object);
    size_t end = first + size / OBJECT_ALIGNMENT;
    uint64_t before = block_add(block, UINT64_MAX << first & UINT64_MAX >> size_less(BLOCK_WORDS, end), is_shared);
    if (is_shared && before >> first & 1) {
        return false;
    }
    while (end > BLOCK_WORDS) {
        end -= BLOCK_WORDS;
        (++block)->inherited = (uint8_t)size_min(end, BLOCK_WORDS);
        block_add(block, UINT64_MAX >> size_less(BLOCK_WORDS, end), is_shared && end < BLOCK_WORDS);
    }
    return true;
}

static inline void marks_set(const Object *object, size_t size) {
    marks_claim(object, size, false);
}

// Where a marked object goes, once the compaction is planned.
static inline Object *marks_forward(Object *object) {
    const Block *block = block_of(object);
    if (!block->moves) {
        return object;
    }
    uint32_t word = block->destination + block_live_before(block, block_word(object));
    return (Object *)(HEAP_START + (size_t)word * OBJECT_ALIGNMENT);
}
