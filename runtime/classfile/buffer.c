// Growing byte buffers.
#include "classfile/buffer.h"

#include <string.h>

enum { SMALLEST_CAPACITY = 64 };

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    if (size == 0) {
        return;
    }
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + SMALLEST_CAPACITY;
        uint8_t *larger = arena_allocate(buffer->arena, buffer->capacity);
        buffer->bytes = buffer->size ? memcpy(larger, buffer->bytes, buffer->size) : larger;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = 0;
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_u1(Buffer *buffer, uint32_t value) {
    buffer_add(buffer, &(uint8_t){(uint8_t)value}, 1);
}

void buffer_u2(Buffer *buffer, uint32_t value) {
    buffer_u1(buffer, value >> 8);
    buffer_u1(buffer, value);
}

void buffer_u4(Buffer *buffer, uint32_t value) {
    buffer_u2(buffer, value >> 16);
    buffer_u2(buffer, value);
}

void buffer_patch_u2(Buffer *buffer, size_t position, uint32_t value) {
    buffer->bytes[position] = (uint8_t)(value >> 8);
    buffer->bytes[position + 1] = (uint8_t)value;
}
