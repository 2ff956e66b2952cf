// Decodes modified UTF-8, and packs the result as compact strings do.
#include "names/literals.h"

// The class file parser has checked the encoding.
GBytes *literal_units(const char *text) {
    GByteArray *units = g_byte_array_new();
    for (const uint8_t *next = (const uint8_t *)text; *next;) {
        unsigned length = *next < 0x80 ? 1 : *next < 0xe0 ? 2 : 3;
        uint16_t unit = *next++ & (length == 1 ? 0x7f : length == 2 ? 0x1f : 0x0f);
        for (; length > 1 && *next; length--) {
            unit = (uint16_t)(unit << 6 | (*next++ & 0x3f));
        }
        g_byte_array_append(units, (const uint8_t *)&unit, sizeof unit);
    }
    return g_byte_array_free_to_bytes(units);
}

GByteArray *literal_bytes(const char *text, unsigned *coder) {
    GByteArray *bytes = g_bytes_unref_to_array(literal_units(text));
    *coder = CODER_LATIN1;
    for (guint i = 1; i < bytes->len; i += 2) {
        *coder = bytes->data[i] ? CODER_UTF16 : *coder;
    }
    for (size_t i = 0; *coder == CODER_LATIN1 && i < bytes->len / 2; i++) {
        bytes->data[i] = bytes->data[2 * i];
    }
    return g_byte_array_set_size(bytes, bytes->len / 2 << *coder);
}

uint32_t literal_hash(const char *text) {
    g_autoptr(GBytes) decoded = literal_units(text);
    size_t size = 0;
    const uint16_t *units = g_bytes_get_data(decoded, &size);
    uint32_t hash = 0;
    for (size_t i = 0; i < size / sizeof *units; i++) {
        hash = 31 * hash + units[i];
    }
    return hash;
}
