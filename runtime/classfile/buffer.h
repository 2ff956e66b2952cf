// A growing run of bytes in an arena, to which numbers are added big-endian.
#pragma once

#include <stdint.h>

#include "base/arena.h"

typedef struct Buffer {
    Arena *arena;
    uint8_t *bytes; // always followed by a zero, so that text in it is a C string; NULL until something is added
    size_t size;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_u1(Buffer *buffer, uint32_t value);
void buffer_u2(Buffer *buffer, uint32_t value);
void buffer_u4(Buffer *buffer, uint32_t value);
void buffer_patch_u2(Buffer *buffer, size_t position, uint32_t value);
