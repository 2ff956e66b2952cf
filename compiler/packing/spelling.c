// Prefers a class's shared name, then a match with what came before in the file, then a character.
#include "packing/spelling.h"

#include <string.h>

#include "classfile/reader.h"

enum { MOST_CANDIDATES = 24 };

typedef struct Match {
    uint32_t length;
    uint32_t distance;
} Match;

typedef struct Spelling {
    Speller *speller;
    Coder *coder;
    const uint8_t *start; // of the text
    const uint8_t *end;
    unsigned unit; // the last one beyond ASCII
} Spelling;

static uint32_t *latest_like(Speller *speller, const uint8_t *bytes) {
    return &speller->latest[bytes_u4(bytes) * 0x9e3779b1 >> (32 - SPELLING_HASH_BITS)];
}

static uint32_t match_length(const Spelling *spelling, const uint8_t *source, const uint8_t *next) {
    // The text's length is not known until its end.
    size_t limit = (size_t)(spelling->end - next);
    if (source < spelling->start) {
        limit = source + 2 < spelling->start ? MIN(limit, (size_t)(spelling->start - 2 - source)) : 0;
    }
    uint32_t length = 0;
    while (length < limit && source[length] == next[length]) {
        length++;
    }
    while (length > 0 && next + length < spelling->end && (next[length] & 0xc0) == 0x80) {
        length--;
    }
    return length;
}

static Match find_match(const Spelling *spelling, const uint8_t *next) {
    Speller *speller = spelling->speller;
    const uint8_t *file = spelling->coder->start;
    Match best = {0};
    if (spelling->end - next < SHORTEST_MATCH) {
        return best;
    }
    for (; file + speller->indexed < next; speller->indexed++) {
        uint32_t *latest = latest_like(speller, file + speller->indexed);
        speller->earlier[speller->indexed] = *latest;
        *latest = speller->indexed;
    }
    uint32_t candidate = *latest_like(speller, next);
    for (unsigned i = 0; candidate && i < MOST_CANDIDATES; i++, candidate = speller->earlier[candidate]) {
        uint32_t length = match_length(spelling, file + candidate, next);
        best = length > best.length ? (Match){length, (uint32_t)(next - file) - candidate} : best;
    }
    return best;
}

// Reads a unit that takes two or three bytes, and fails unless that is its usual form.
static unsigned take_unit(const Spelling *spelling) {
    Coder *coder = spelling->coder;
    const uint8_t *bytes = coder->next;
    unsigned size = *bytes >= 0xe0 ? 3 : 2;
    coder->failed |= *bytes < 0xc0 || *bytes > 0xef || size > (size_t)(spelling->end - bytes);
    unsigned unit = *bytes & 0x1f;
    for (unsigned i = 1; i < size && !coder->failed; i++) {
        coder->failed |= (bytes[i] & 0xc0) != 0x80;
        unit = unit << 6 | (bytes[i] & 0x3f);
    }
    coder->failed |= size == 3 ? unit < 0x800 : unit > 0 && unit < 0x80;
    coder->next += coder->failed ? 0 : size;
    return unit;
}

// Returns its symbol.
static unsigned add_character(Spelling *spelling, unsigned context) {
    Coder *coder = spelling->coder;
    if (*coder->next > 0 && *coder->next < TEXT_IN_BLOCK) {
        return coder_symbol(coder, context, *coder->next++);
    }
    unsigned before = spelling->unit;
    unsigned unit = spelling->unit = take_unit(spelling);
    // In an alphabet, the next letter is no likelier than another, but a charset's table is full of runs.
    if (unit == before + 1 && (unit >> 7 != coder->block || spelling->end - spelling->start > UINT8_MAX)) {
        return coder_symbol(coder, context, TEXT_SUCCESSOR);
    }
    if (unit >> 7 == coder->block) {
        return coder_symbol(coder, context, TEXT_IN_BLOCK + (unit & 0x7f));
    }
    coder_symbol(coder, context, TEXT_NEW_BLOCK);
    coder->block = coder_number(coder, CONTEXT_BLOCK, unit >> 7);
    coder_bits(coder, 7, unit);
    return TEXT_NEW_BLOCK;
}

void spelling_add_text(Speller *speller, Coder *coder, TextRole role) {
    Spelling spelling = {speller, coder, coder->next, coder->next + bytes_u2(coder->next - 2), 0};
    unsigned context = CONTEXT_TEXT_START + role;
    while (coder->next < spelling.end && !coder->failed) {
        size_t name_length = 0;
        unsigned id =
            dictionary_find_class(speller->dictionary, coder->next, (size_t)(spelling.end - coder->next), &name_length);
        Match match = find_match(&spelling, coder->next);
        if (id != NO_SHARED_TEXT && match.length < name_length + SHORTEST_MATCH) {
            coder_symbol(coder, context, TEXT_CLASS);
            coder_shared_text(coder, CONTEXT_TEXT_BUCKET + ROLE_COUNT, id);
            coder->next += 1 + name_length;
            context = CONTEXT_AFTER_CLASS;
        } else if (match.length >= SHORTEST_MATCH) {
            coder_symbol(coder, context, TEXT_MATCH);
            coder_number(coder, CONTEXT_MATCH, match.length - SHORTEST_MATCH);
            coder_number(coder, CONTEXT_MATCH + 1, match.distance);
            coder->next += match.length;
            context = text_context_after_match(role, coder->next[-1], coder->block);
        } else {
            unsigned symbol = add_character(&spelling, context);
            context = text_context_after(role, symbol, coder->block);
        }
    }
    coder_symbol(coder, context, TEXT_END);
}
