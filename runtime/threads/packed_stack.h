// A compact copy of a stretch of stack. Most of its words are zero, small numbers, addresses of code or addresses on
// the stack itself, so each is kept as only its significant bytes, or those of its difference from the first address.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct PackedStack {
    uintptr_t *start; // where the words were
    uint32_t count;
    uint8_t bytes[]; // half a byte for each word that says how it is kept, and then the words
} PackedStack;

// How many bytes the PackedStack of these words takes.
size_t packed_stack_size(const uintptr_t *start, uint32_t count);

// How many of the words make a PackedStack of at most `size` bytes.
uint32_t packed_stack_fit(const uintptr_t *start, uint32_t count, size_t size);

void packed_stack_write(PackedStack *packed, uintptr_t *start, uint32_t count);

// Gives back the same words, so addresses in them are still those of where they were.
void packed_stack_read(const PackedStack *packed, uintptr_t *words);
