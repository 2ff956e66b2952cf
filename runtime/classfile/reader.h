// Reads big-endian numbers from bytes that may end too soon. A read past the end gives zeros and sets `overrun`.
#pragma once

#include "classfile/class_file.h"

typedef struct Reader {
    const uint8_t *next;
    const uint8_t *end;
    bool overrun;
} Reader;

static inline uint16_t bytes_u2(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static inline uint32_t bytes_u4(const uint8_t *bytes) {
    return (uint32_t)bytes_u2(bytes) << 16 | bytes_u2(bytes + 2);
}

// A missing attribute reads as zeros, and so as an empty table.
static inline Reader attribute_reader(const Attribute *attribute) {
    return attribute ? (Reader){attribute->bytes, attribute->bytes + attribute->size, false} : (Reader){0};
}

static inline size_t reader_remaining(const Reader *reader) {
    return (size_t)((uintptr_t)reader->end - (uintptr_t)reader->next);
}

// Whether everything was read, and no more.
static inline bool reader_finished(const Reader *reader) {
    return !reader->overrun && reader->next == reader->end;
}

// Returns NULL if too few bytes are left.
static inline const uint8_t *reader_take(Reader *reader, size_t size) {
    if (size > reader_remaining(reader) || !reader->next) {
        reader->next = reader->end;
        reader->overrun = true;
        return NULL;
    }
    reader->next += size;
    return reader->next - size;
}

static inline uint8_t reader_u1(Reader *reader) {
    const uint8_t *bytes = reader_take(reader, 1);
    return bytes ? *bytes : 0;
}

static inline uint16_t reader_u2(Reader *reader) {
    const uint8_t *bytes = reader_take(reader, 2);
    return bytes ? bytes_u2(bytes) : 0;
}

static inline uint32_t reader_u4(Reader *reader) {
    const uint8_t *bytes = reader_take(reader, 4);
    return bytes ? bytes_u4(bytes) : 0;
}
