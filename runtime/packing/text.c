// Unpacks texts. compiler/packing/spelling.c is the other half.
#include <string.h>

#include "packing/coder.h"

void packing_copy_shared_text(Coder *coder, unsigned id) {
    const SharedText *text = (const SharedText *)(coder->volume + coder->model->texts) + id;
    const uint8_t *next = coder->volume + (text->offset[0] | text->offset[1] << 8 | text->offset[2] << 16);
    for (const uint8_t *end = next + text->length; next < end; next += 3) {
        const uint8_t *escape = memchr(next, SHARED_TEXT_CLASS, (size_t)(end - next));
        size_t length = (size_t)((escape ? escape : end) - next);
        memcpy(coder->next, next, length);
        coder->next += length;
        if (!escape) {
            return;
        }
        next = escape;
        *coder->next++ = 'L';
        packing_copy_shared_text(coder, next[1] | (unsigned)next[2] << 8);
    }
}

// In modified UTF-8, where zero takes two bytes.
static void put_unit(Coder *coder, unsigned unit) {
    if (unit >= 0x800) {
        *coder->next++ = (uint8_t)(0xe0 | unit >> 12);
        *coder->next++ = (uint8_t)(0x80 | (unit >> 6 & 0x3f));
    } else {
        *coder->next++ = (uint8_t)(0xc0 | unit >> 6);
    }
    *coder->next++ = (uint8_t)(0x80 | (unit & 0x3f));
}

// The source may overlap the copy, which then repeats it.
static void put_match(Coder *coder) {
    uint32_t length = coder_number(coder, CONTEXT_MATCH, 0) + SHORTEST_MATCH;
    const uint8_t *source = coder->next - coder_number(coder, CONTEXT_MATCH + 1, 0);
    uint8_t *copy = coder->next;
    for (uint32_t i = 0; i < length; i++) {
        copy[i] = source[i];
    }
    coder->next += length;
}

void packing_unpack_text(Coder *coder, TextRole role) {
    unsigned unit = 0;
    for (unsigned context = CONTEXT_TEXT_START + role, symbol;
         (symbol = coder_symbol(coder, context, 0)) != TEXT_END;) {
        if (symbol < TEXT_IN_BLOCK) {
            *coder->next++ = (uint8_t)symbol;
            context = text_context_after(role, symbol, coder->block);
        } else if (symbol == TEXT_CLASS) {
            *coder->next++ = 'L';
            packing_copy_shared_text(coder, coder_shared_text(coder, CONTEXT_TEXT_BUCKET + ROLE_COUNT, 0));
            context = CONTEXT_AFTER_CLASS;
        } else if (symbol == TEXT_MATCH) {
            put_match(coder);
            context = text_context_after_match(role, coder->next[-1], coder->block);
        } else {
            if (symbol == TEXT_NEW_BLOCK) {
                coder->block = coder_number(coder, CONTEXT_BLOCK, 0);
                unit = coder->block << 7 | coder_bits(coder, 7, 0);
            } else {
                unit = symbol == TEXT_SUCCESSOR ? unit + 1 : coder->block << 7 | (symbol - TEXT_IN_BLOCK);
            }
            put_unit(coder, unit);
            context = text_context_after(role, symbol, coder->block);
        }
    }
}
