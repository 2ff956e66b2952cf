#include "firmware/record.h"

#include <stdbool.h>
#include <string.h>

_Static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN, "bytes are copied from the host's structures");

static void reserve(Record *record, size_t size) {
    guint count = (guint)MAX((size + RECORD_WORD - 1) / RECORD_WORD, record->numbers->len);
    g_array_set_size(record->numbers, count);
    g_ptr_array_set_size(record->symbols, (int)count);
}

Record record_new(size_t size) {
    Record record = {g_array_new(false, true, RECORD_WORD), g_ptr_array_new()};
    reserve(&record, size);
    return record;
}

void record_set_bytes(Record *record, size_t offset, const void *bytes, size_t size) {
    reserve(record, offset + size);
    memcpy(record->numbers->data + offset, bytes, size);
}

void record_set_symbol(Record *record, size_t offset, const char *symbol) {
    record_set_bytes(record, offset, &(uint32_t){0}, RECORD_WORD);
    record->symbols->pdata[offset / RECORD_WORD] = (void *)g_intern_string(symbol);
}

void record_append_symbol(Record *record, const char *symbol) {
    record_set_symbol(record, record->numbers->len * RECORD_WORD, symbol);
}

void record_write_label(GString *out, const char *symbol, unsigned alignment) {
    g_string_append_printf(out, "\t.balign %u\n", alignment);
    if (!g_str_has_prefix(symbol, ".L")) {
        g_string_append_printf(out, "\t.globl \"%s\"\n", symbol);
    }
    g_string_append_printf(out, "\"%s\":\n", symbol);
}

void record_write(Record *record, GString *out, const char *symbol, unsigned alignment) {
    if (symbol) {
        record_write_label(out, symbol, alignment);
    }
    for (guint i = 0; i < record->numbers->len; i++) {
        if (record->symbols->pdata[i]) {
            g_string_append_printf(out, "\t.long \"%s\"\n", (const char *)record->symbols->pdata[i]);
        } else {
            g_string_append_printf(out, "\t.long %u\n", g_array_index(record->numbers, uint32_t, i));
        }
    }
    g_array_unref(record->numbers);
    g_ptr_array_unref(record->symbols);
}
