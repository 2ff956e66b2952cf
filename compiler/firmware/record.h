// Writes data for a 32-bit target as assembly, which can also reserve zeroed RAM and suits any linker.
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

enum { RECORD_WORD = 4 };

// Where the target has a pointer member of a structure that lists its numbers first, and then from `first` on pointers.
#define POINTER_OFFSET(Type, first, member)                                                                            \
    (offsetof(Type, first) + (offsetof(Type, member) - offsetof(Type, first)) / sizeof(void *) * RECORD_WORD)

// Words that start as zero. It grows to hold whatever is set.
typedef struct Record {
    GArray *numbers;
    GPtrArray *symbols;
} Record;

Record record_new(size_t size);
void record_set_bytes(Record *record, size_t offset, const void *bytes, size_t size);

// A NULL symbol is the null pointer.
void record_set_symbol(Record *record, size_t offset, const char *symbol);
void record_append_symbol(Record *record, const char *symbol);

// Frees the record. A NULL symbol gives no label.
void record_write(Record *record, GString *out, const char *symbol, unsigned alignment);

void record_write_label(GString *out, const char *symbol, unsigned alignment);
