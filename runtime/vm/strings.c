// Makes and reads java.lang.String objects, which hold Latin-1 whenever their characters allow.
#include "vm/strings.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

// A coder is the logarithm of a character's size.
enum { CODER_LATIN1 = 0, CODER_UTF16 = 1, REPLACEMENT_CHARACTER = 0xfffd, FIRST_SUPPLEMENTARY = 0x10000 };

static Object *string_value(Object *string) {
    return heap_load(field_slot(string, known_offset(KNOWN_FIELD_STRING_VALUE)));
}

static unsigned string_coder(Object *string) {
    return FIELD(uint8_t, string, known_offset(KNOWN_FIELD_STRING_CODER));
}

int32_t string_length(Object *string) {
    return array_length(string_value(string)) >> string_coder(string);
}

uint16_t string_char_at(Object *string, int32_t index) {
    const void *elements = array_elements(string_value(string));
    return string_coder(string) == CODER_UTF16 ? ((const uint16_t *)elements)[index]
                                               : ((const uint8_t *)elements)[index];
}

static Object *allocate(size_t length, unsigned coder) {
    if (length > (size_t)INT32_MAX >> coder) {
        throw_out_of_memory("Requested array size exceeds VM limit");
        return NULL;
    }
    Object *value = heap_new_array(known_class(KNOWN_CLASS_BYTE_ARRAY), (int32_t)(length << coder));
    HANDLE(value);
    Object *string = value ? heap_new_instance(known_class(KNOWN_CLASS_STRING)) : NULL;
    if (string) {
        heap_store(field_slot(string, known_offset(KNOWN_FIELD_STRING_VALUE)), value);
        FIELD(uint8_t, string, known_offset(KNOWN_FIELD_STRING_CODER)) = (uint8_t)coder;
    }
    return string;
}

static void put_unit(void *elements, unsigned coder, size_t index, uint32_t unit) {
    if (coder == CODER_UTF16) {
        ((uint16_t *)elements)[index] = (uint16_t)unit;
    } else {
        ((uint8_t *)elements)[index] = (uint8_t)unit;
    }
}

Object *string_from_utf16(const uint16_t *units, size_t length) {
    unsigned coder = CODER_LATIN1;
    for (size_t i = 0; i < length; i++) {
        coder |= units[i] > UINT8_MAX;
    }
    Object *string = allocate(length, coder);
    void *elements = string ? array_elements(string_value(string)) : NULL;
    for (size_t i = 0; elements && i < length; i++) {
        put_unit(elements, coder, i, units[i]);
    }
    return string;
}

static uint32_t next_code_point(const char **text) {
    uint8_t lead = (uint8_t)*(*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc0 || lead > 0xf4) {
        return REPLACEMENT_CHARACTER;
    }
    unsigned following = 1U + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t point = lead & (0x3fU >> following);
    for (; following > 0; following--) {
        if ((**text & 0xc0) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }
        point = point << 6 | (*(*text)++ & 0x3fU);
    }
    return point;
}

Object *string_from_utf8(const char *text) {
    size_t length = 0;
    unsigned coder = CODER_LATIN1;
    for (const char *next = text; *next;) {
        uint32_t point = next_code_point(&next);
        length += point >= FIRST_SUPPLEMENTARY ? 2 : 1;
        coder |= point > UINT8_MAX;
    }
    Object *string = allocate(length, coder);
    void *elements = string ? array_elements(string_value(string)) : NULL;
    for (size_t i = 0; elements && *text; i++) {
        uint32_t point = next_code_point(&text);
        if (point >= FIRST_SUPPLEMENTARY) {
            put_unit(elements, coder, i++, 0xd800 | ((point - FIRST_SUPPLEMENTARY) >> 10 & 0x3ff));
            point = 0xdc00 | (point & 0x3ff);
        }
        put_unit(elements, coder, i, point);
    }
    return string;
}

static size_t encode_unit(unsigned unit, uint8_t *bytes) {
    if (unit >= 1 && unit < 0x80) {
        bytes[0] = (uint8_t)unit;
        return 1;
    }
    size_t size = 0;
    if (unit < 0x800) {
        bytes[size++] = (uint8_t)(0xc0 | unit >> 6);
    } else {
        bytes[size++] = (uint8_t)(0xe0 | unit >> 12);
        bytes[size++] = (uint8_t)(0x80 | (unit >> 6 & 0x3f));
    }
    bytes[size++] = (uint8_t)(0x80 | (unit & 0x3f));
    return size;
}

size_t string_encode_utf8(Object *string, int32_t start, int32_t length, char *text) {
    const void *elements = array_elements(string_value(string));
    unsigned coder = string_coder(string);
    uint8_t discarded[3];
    size_t size = 0;
    for (int32_t i = start; i < start + length; i++) {
        unsigned unit = coder == CODER_UTF16 ? ((const uint16_t *)elements)[i] : ((const uint8_t *)elements)[i];
        size += encode_unit(unit, text ? (uint8_t *)text + size : discarded);
    }
    if (text) {
        text[size] = '\0';
    }
    return size;
}

char *string_to_utf8(Object *string) {
    int32_t length = string_length(string);
    char *text = malloc(3 * (size_t)length + 1);
    if (!text) {
        fatal("out of memory");
    }
    string_encode_utf8(string, 0, length, text);
    return text;
}

uint32_t string_hash(Object *string) {
    const void *elements = array_elements(string_value(string));
    unsigned coder = string_coder(string);
    uint32_t hash = 0;
    for (int32_t i = 0, length = string_length(string); i < length; i++) {
        hash = 31 * hash + (coder == CODER_UTF16 ? ((const uint16_t *)elements)[i] : ((const uint8_t *)elements)[i]);
    }
    return hash;
}

bool string_equals(Object *first, Object *second) {
    Object *first_value = string_value(first);
    Object *second_value = string_value(second);
    return string_coder(first) == string_coder(second) && array_length(first_value) == array_length(second_value) &&
           memcmp(array_elements(first_value), array_elements(second_value), (size_t)array_length(first_value)) == 0;
}
