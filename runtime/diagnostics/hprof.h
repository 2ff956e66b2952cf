// Writes the records of an HPROF file, version 1.0.2. Numbers are big-endian, and an identifier is as wide as a
// pointer.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum HprofTag {
    HPROF_TEXT = 0x01,
    HPROF_LOAD_CLASS = 0x02,
    HPROF_FRAME = 0x04,
    HPROF_TRACE = 0x05,
    HPROF_SEGMENT = 0x1c,
    HPROF_END = 0x2c,
} HprofTag;

// What segments consist of.
typedef enum HprofItem {
    HPROF_ROOT_GLOBAL = 0x01,
    HPROF_ROOT_FRAME = 0x03,
    HPROF_ROOT_NATIVE_STACK = 0x04,
    HPROF_ROOT_CLASS = 0x05,
    HPROF_ROOT_THREAD = 0x08,
    HPROF_CLASS = 0x20,
    HPROF_INSTANCE = 0x21,
    HPROF_REFERENCE_ARRAY = 0x22,
    HPROF_PRIMITIVE_ARRAY = 0x23,
} HprofItem;

enum {
    HPROF_ID_SIZE = sizeof(void *),
    HPROF_NO_TRACE = 1, // the number of an empty trace
    HPROF_BUFFER_SIZE = 1 << 20,
};

// After an error the functions go on doing nothing.
typedef struct Hprof {
    int descriptor;
    int error; // the first errno
    uint64_t written;
    uintptr_t last_id;
    size_t used;
    size_t segment; // where the open segment's items start in the buffer, or 0
    uint8_t buffer[HPROF_BUFFER_SIZE];
} Hprof;

void hprof_begin(Hprof *hprof);
void hprof_end(Hprof *hprof);

// The caller goes on to write `size` bytes. An item may have up to UINT32_MAX - 1.
void hprof_record(Hprof *hprof, HprofTag tag, size_t size);
void hprof_item(Hprof *hprof, HprofItem item, size_t size);

// An identifier that no object has.
uintptr_t hprof_new_id(Hprof *hprof);

// Writes a record of the text, and returns its identifier.
uintptr_t hprof_text(Hprof *hprof, const char *text);

void hprof_number(Hprof *hprof, uint64_t value, unsigned size);

static inline void hprof_id(Hprof *hprof, const void *object) {
    hprof_number(hprof, (uintptr_t)object, HPROF_ID_SIZE);
}

// These take a type letter, which is L for any reference. The values are as the heap holds them.
uint8_t hprof_type(char letter);
unsigned hprof_size(char letter);
void hprof_values(Hprof *hprof, char letter, const void *values, size_t count);
