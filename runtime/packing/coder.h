// One walk over a class file both packs and unpacks it.
//
// Each coder_ function is given a value, which only counts when packing, and returns the value. The walk may depend
// only on what they return. It passes every byte of the file to coder_put, which writes it when unpacking, and when
// packing compares it: so a file that the walk would not give back exactly is noticed, and stored another way.
#pragma once

#include <stddef.h>

#include "packing/format.h"

// The kinds of references to constants. Each remembers its recent ones.
typedef enum Stream {
    STREAM_FIELD,
    STREAM_METHOD,
    STREAM_TYPE,
    STREAM_LOADED,
    STREAM_OWNER, // the first that is not an operand
    STREAM_SIGNATURE,
    STREAM_HANDLE,
    STREAM_CLASS,
    STREAM_NAME,
    STREAM_DESCRIPTOR,
    STREAM_VARIABLE,
    STREAM_VARIABLE_TYPE,
    STREAM_FRAME,
    STREAM_ATTRIBUTE,
    STREAM_WORDS, // one for each kind of attribute that is only a run of 16-bit words
    STREAM_COUNT = 24,
} Stream;

enum { RECENT_COUNT = 32, OPCODE_GUESS_COUNT = 1024, ATTRIBUTE_KIND_COUNT = 16 };

// What is known of a position in a method's code.
enum { MARK_INSTRUCTION = 1, MARK_STATEMENT = 2, MARK_TARGET = 4 };

typedef struct PoolSlot {
    uint32_t offset;    // in the file
    uint16_t text;      // its shared text, or NO_SHARED_TEXT
    uint16_t successor; // the reference that came after it last time
    uint8_t tag;
    uint8_t role;
    bool is_root; // no earlier constant names it, so something after the pool does
} PoolSlot;

typedef struct Coder Coder;

// The compiler's part in packing.
typedef struct Packer {
    void (*add_symbol)(Coder *coder, unsigned context, unsigned symbol);
    void (*add_bits)(Coder *coder, unsigned count, unsigned value);
    void (*add_text)(Coder *coder, TextRole role); // spells out the one at `next`, which follows its length
    const PoolSlot *pool;                          // the tag and the text of each constant
    const uint8_t *text_buckets;                   // by id
} Packer;

struct Coder {
    uint8_t *start; // of the class file
    uint8_t *next;
    uint8_t *end;
    bool failed;
    const uint8_t *volume;
    const PackingModel *model;
    const Packer *packer; // NULL when unpacking
    const uint8_t *stream;
    uint32_t state;

    PoolSlot *pool;
    uint32_t pool_count;
    uint32_t block; // see TEXT_IN_BLOCK
    uint32_t last_reference;
    uint32_t newest_roots[2]; // that operands have named, and that anything else has
    uint16_t recent[STREAM_COUNT][RECENT_COUNT];
    uint16_t attribute_names[ATTRIBUTE_KIND_COUNT];

    uint8_t *marks; // for each position in the current code, and for its end
    uint32_t code_length;
    uint32_t line;
    uint8_t opcode_guesses[OPCODE_GUESS_COUNT];
};

static inline void coder_refill(Coder *coder) {
    if (coder->state < PACKING_LEAST_STATE) {
        coder->state = coder->state << 16 | (uint32_t)coder->stream[1] << 8 | coder->stream[0];
        coder->stream += 2;
    }
}

static inline unsigned coder_symbol(Coder *coder, unsigned context, unsigned symbol) {
    if (coder->packer) {
        coder->packer->add_symbol(coder, context, symbol);
        return symbol;
    }
    const PackedSymbol *entry = (const PackedSymbol *)(coder->volume + coder->model->contexts[context]);
    uint32_t slot = coder->state & ((1U << PACKING_PRECISION) - 1);
    uint32_t start = 0;
    for (; entry->end <= slot; entry++) {
        start = entry->end;
    }
    coder->state = (entry->end - start) * (coder->state >> PACKING_PRECISION) + slot - start;
    coder_refill(coder);
    return entry->symbol;
}

// The number that lies `distance` bytes ahead in the file when packing; else 0.
static inline uint32_t coder_peek_at(const Coder *coder, size_t distance, unsigned size) {
    uint32_t value = 0;
    for (unsigned i = 0; coder->packer && i < size && distance + size <= (size_t)(coder->end - coder->next); i++) {
        value = value << 8 | coder->next[distance + i];
    }
    return value;
}

static inline uint32_t coder_peek(const Coder *coder, unsigned size) {
    return coder_peek_at(coder, 0, size);
}

// Passes over bytes, and returns them; or fails and returns NULL if the file has too few.
static inline uint8_t *coder_skip(Coder *coder, size_t size) {
    if (size > (size_t)(coder->end - coder->next)) {
        coder->failed = true;
        return NULL;
    }
    coder->next += size;
    return coder->next - size;
}

// Gives a value to bytes that coder_skip returned. Only its low `size` bytes count.
static inline void coder_patch(Coder *coder, uint8_t *bytes, unsigned size, uint32_t value) {
    for (unsigned i = 0; bytes && i < size; i++) {
        uint8_t byte = (uint8_t)(value >> 8 * (size - 1 - i));
        if (coder->packer) {
            coder->failed |= bytes[i] != byte;
        } else {
            bytes[i] = byte;
        }
    }
}

static inline uint32_t coder_put(Coder *coder, unsigned size, uint32_t value) {
    coder_patch(coder, coder_skip(coder, size), size, value);
    return value;
}

// Up to 16 bits, all of whose values are equally likely.
unsigned coder_bits(Coder *coder, unsigned count, unsigned value);

// A number of which small values are the likely ones, or with a sign those near zero.
uint32_t coder_number(Coder *coder, unsigned context, uint32_t value);
int32_t coder_signed(Coder *coder, unsigned context, int32_t value);

// The id of a shared text.
unsigned coder_shared_text(Coder *coder, unsigned context, unsigned id);

// A 16-bit value that is most often the index of a constant. `hint` is 0 to 3, and is any fact that helps to predict
// it.
unsigned coder_reference(Coder *coder, Stream stream, unsigned hint, unsigned value);

// The constant that a new reference of this stream would most likely name, or 0.
unsigned coder_fresh_constant(const Coder *coder, Stream stream);

// A position in the current code, which is most often a little after `from` and has the mark.
uint32_t coder_position(Coder *coder, unsigned context, uint32_t from, unsigned mark, uint32_t value);

// These code the next bytes of the file, and put them.
static inline uint32_t put_number(Coder *coder, unsigned size, unsigned context) {
    return coder_put(coder, size, coder_number(coder, context, coder_peek(coder, size)));
}

static inline unsigned put_byte(Coder *coder, unsigned context) {
    return coder_put(coder, 1, coder_symbol(coder, context, coder_peek(coder, 1)));
}

static inline unsigned put_reference(Coder *coder, Stream stream, unsigned hint) {
    return coder_put(coder, 2, coder_reference(coder, stream, hint, coder_peek(coder, 2)));
}

// The parts of the walk.
void packing_walk_pool(Coder *coder);
void packing_walk_instructions(Coder *coder);
void packing_walk_lines(Coder *coder);
void packing_walk_variables(Coder *coder, unsigned table_name, bool is_generic);
void packing_walk_frames(Coder *coder);
void packing_unpack_text(Coder *coder, TextRole role);
void packing_copy_shared_text(Coder *coder, unsigned id);

// The whole walk. Tells whether it met every byte of the file. The coder starts zeroed, up to `state`.
bool packing_walk(Coder *coder);
