// Packed class files: each is a stream of its own, which gives back its bytes exactly and needs no set-up to read.
//
// A stream is symbols, coded by range asymmetric numeral systems (rANS). The classes of a volume share a model: how
// often each symbol occurs in each context, and the texts that many of them use. Numbers are little-endian, and
// offsets count from the start of the volume.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PACKING_PRECISION = 14,        // the frequencies in a context add up to 1 << this
    PACKING_LEAST_STATE = 1 << 16, // the coder moves 16 bits at a time
    NO_SHARED_TEXT = 0xffff,
    MOST_TEXT_BUCKETS = 256,
    SHARED_TEXT_CLASS = 0xff, // in a shared text, this byte and an id of 16 bits stand for "L" and that text
};

// What a text is to the constant that first names it.
typedef enum TextRole { ROLE_CLASS, ROLE_NAME, ROLE_DESCRIPTOR, ROLE_STRING, ROLE_OTHER, ROLE_COUNT } TextRole;

// The symbols of a text that is spelt out. Below TEXT_IN_BLOCK, they are ASCII characters.
enum {
    TEXT_END = 0,
    TEXT_IN_BLOCK = 128,  // plus the low 7 bits of a UTF-16 unit whose other bits are those of the last beyond ASCII
    TEXT_NEW_BLOCK = 256, // a number, which gives those other bits from now on
    TEXT_SUCCESSOR,       // the unit after the last one
    TEXT_CLASS,           // "L" and a shared text
    TEXT_MATCH,           // a length, less SHORTEST_MATCH, and a distance back in the file
    SHORTEST_MATCH = 5,   // anything shorter is cheaper as letters
};

// Each name is the first of a run of contexts.
enum {
    CONTEXT_TAG = 0,
    CONTEXT_TEXT_CHOICE = CONTEXT_TAG + 32,
    CONTEXT_TEXT_BUCKET = CONTEXT_TEXT_CHOICE + 4 * ROLE_COUNT,
    CONTEXT_TEXT_DISTANCE = CONTEXT_TEXT_BUCKET + ROLE_COUNT + 1,
    CONTEXT_TEXT_START = CONTEXT_TEXT_DISTANCE + ROLE_COUNT,
    CONTEXT_AFTER_ASCII = CONTEXT_TEXT_START + ROLE_COUNT,
    CONTEXT_IN_BLOCK = CONTEXT_AFTER_ASCII + 2 * 128,
    CONTEXT_AFTER_CLASS = CONTEXT_IN_BLOCK + 66,
    CONTEXT_BLOCK = CONTEXT_AFTER_CLASS + 1,
    CONTEXT_MATCH = CONTEXT_BLOCK + 1,
    CONTEXT_NUMBER_BYTE = CONTEXT_MATCH + 2,
    CONTEXT_REFERENCE = CONTEXT_NUMBER_BYTE + 8,
    CONTEXT_ROOTS_SKIPPED = CONTEXT_REFERENCE + 8 * 24,
    CONTEXT_HEADER = CONTEXT_ROOTS_SKIPPED + 1,
    CONTEXT_ACCESS = CONTEXT_HEADER + 8,
    CONTEXT_ATTRIBUTE_COUNT = CONTEXT_ACCESS + 8,
    CONTEXT_ATTRIBUTE_KIND = CONTEXT_ATTRIBUTE_COUNT + 4,
    CONTEXT_ATTRIBUTE_SIZE = CONTEXT_ATTRIBUTE_KIND + 4 * 16,
    CONTEXT_CODE = CONTEXT_ATTRIBUTE_SIZE + 16,
    CONTEXT_LINES = CONTEXT_CODE + 8,
    CONTEXT_VARIABLES = CONTEXT_LINES + 8,
    CONTEXT_FRAMES = CONTEXT_VARIABLES + 16,
    CONTEXT_SWITCH = CONTEXT_FRAMES + 32,
    CONTEXT_OPCODE = CONTEXT_SWITCH + 4,
    CONTEXT_OPERAND = CONTEXT_OPCODE + 2 * 256,
    CONTEXT_COUNT = CONTEXT_OPERAND + 256,
};

// A context's symbols come in the order of their frequency, so a search for one is short.
typedef struct PackedSymbol {
    uint16_t end; // the sum of its frequency and those before it
    uint16_t symbol;
} PackedSymbol;

typedef struct SharedText {
    uint16_t follower; // the text that constant pools most often name next, or NO_SHARED_TEXT
    uint8_t length;
    uint8_t offset[3];
} SharedText;

// A run of 1 << bits ids that are about equally common.
typedef struct TextBucket {
    uint16_t first;
    uint16_t bits;
} TextBucket;

typedef struct PackingModel {
    uint32_t texts;                   // SharedText[], by id
    uint32_t buckets;                 // TextBucket[]
    uint32_t contexts[CONTEXT_COUNT]; // PackedSymbol[] for each
} PackingModel;

static inline unsigned text_context_after_ascii(TextRole role, unsigned character) {
    return CONTEXT_AFTER_ASCII + (role == ROLE_STRING ? 128 : 0) + character;
}

// The alphabets lie in the first 64 blocks, and each has its own common letters.
static inline unsigned text_context_in_block(unsigned block) {
    return CONTEXT_IN_BLOCK + (block < 64 ? block : 64);
}

// The context of the symbol after a character. The spaces of a text that is not in Latin letters tell nothing.
static inline unsigned text_context_after(TextRole role, unsigned symbol, unsigned block) {
    enum { GREEK_BLOCK = 7 };
    if (symbol == TEXT_SUCCESSOR) {
        return CONTEXT_IN_BLOCK + 65;
    }
    bool is_latin = symbol < TEXT_IN_BLOCK && (block < GREEK_BLOCK || symbol != ' ');
    return is_latin ? text_context_after_ascii(role, symbol) : text_context_in_block(block);
}

// The same after a match, which ends in this byte.
static inline unsigned text_context_after_match(TextRole role, unsigned byte, unsigned block) {
    return byte < TEXT_IN_BLOCK ? text_context_after(role, byte, block) : text_context_in_block(block);
}
