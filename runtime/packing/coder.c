// Turns numbers, references and positions into symbols.
#include "packing/coder.h"

#include <string.h>

#include "base/varint.h"

enum { DIRECT_BITS = 5, DIRECT_COUNT = 1 << DIRECT_BITS };

enum { REFERENCE_FRESH, REFERENCE_AHEAD, REFERENCE_PREDICTED, REFERENCE_ANY, REFERENCE_WORD, REFERENCE_RECENT };

// From POSITION_AHEAD on, even numbers count the positions that have the mark, and odd ones all instructions.
enum { POSITION_SAME, POSITION_END, POSITION_START, POSITION_ANY, POSITION_BEHIND, POSITION_AHEAD };

static unsigned width_of(uint32_t value) {
    return value ? 32 - (unsigned)__builtin_clz(value) : 0;
}

unsigned coder_bits(Coder *coder, unsigned count, unsigned value) {
    unsigned mask = (1U << count) - 1;
    if (coder->packer) {
        coder->packer->add_bits(coder, count, value & mask);
        return value & mask;
    }
    value = coder->state & mask;
    coder->state >>= count;
    coder_refill(coder);
    return value;
}

// A large number's symbol gives its width and its first three bits.
uint32_t coder_number(Coder *coder, unsigned context, uint32_t value) {
    unsigned rest = value < DIRECT_COUNT ? 0 : width_of(value) - 3;
    unsigned symbol = coder_symbol(coder, context, rest ? DIRECT_COUNT + 4 * (rest - 3) + (value >> rest & 3) : value);
    if (symbol < DIRECT_COUNT) {
        return symbol;
    }
    rest = (symbol - DIRECT_COUNT) / 4 + 3;
    uint32_t high = rest > 16 ? coder_bits(coder, rest - 16, value >> 16) << 16 : 0;
    return (4 + symbol % 4) << rest | high | coder_bits(coder, rest > 16 ? 16 : rest, value);
}

int32_t coder_signed(Coder *coder, unsigned context, int32_t value) {
    return zigzag_decode(coder_number(coder, context, zigzag_encode(value)));
}

unsigned coder_shared_text(Coder *coder, unsigned context, unsigned id) {
    const TextBucket *bucket = (const TextBucket *)(coder->volume + coder->model->buckets);
    bucket += coder_symbol(coder, context, coder->packer ? coder->packer->text_buckets[id] : 0);
    return bucket->first + coder_bits(coder, bucket->bits, id - bucket->first);
}

static unsigned root_after(const Coder *coder, unsigned index) {
    do {
        index++;
    } while (index < coder->pool_count && !coder->pool[index].is_root);
    return index < coder->pool_count ? index : 0;
}

// javac numbers constants as it first needs them: for all the code, and then for the rest of the file.
unsigned coder_fresh_constant(const Coder *coder, Stream stream) {
    return root_after(coder, coder->newest_roots[stream >= STREAM_OWNER]);
}

static unsigned choose_reference(const Coder *coder, Stream stream, unsigned predicted, unsigned value) {
    if (value && value == coder_fresh_constant(coder, stream)) {
        return REFERENCE_FRESH;
    }
    if (value == predicted) {
        return REFERENCE_PREDICTED;
    }
    for (unsigned i = 0; i < RECENT_COUNT; i++) {
        if (coder->recent[stream][i] == value) {
            return REFERENCE_RECENT + i;
        }
    }
    if (value >= coder->pool_count) {
        return REFERENCE_WORD;
    }
    bool is_ahead = coder->pool[value].is_root && value > coder->newest_roots[stream >= STREAM_OWNER];
    return is_ahead && stream < STREAM_WORDS ? REFERENCE_AHEAD : REFERENCE_ANY;
}

static unsigned code_later_root(Coder *coder, Stream stream, unsigned value) {
    unsigned root = coder_fresh_constant(coder, stream);
    unsigned skipped = 0;
    for (unsigned next = root; coder->packer && next != value; next = root_after(coder, next)) {
        skipped++;
    }
    for (skipped = coder_number(coder, CONTEXT_ROOTS_SKIPPED, skipped); skipped > 0; skipped--) {
        root = root_after(coder, root);
    }
    return root;
}

unsigned coder_reference(Coder *coder, Stream stream, unsigned hint, unsigned value) {
    uint16_t *predicted = &coder->pool[coder->last_reference].successor;
    uint16_t *recent = coder->recent[stream];
    unsigned choice = coder->packer ? choose_reference(coder, stream, *predicted, value) : 0;
    choice = coder_symbol(coder, CONTEXT_REFERENCE + 8 * stream + 2 * hint + (*predicted != 0), choice);
    if (choice >= REFERENCE_RECENT) {
        value = recent[choice - REFERENCE_RECENT];
    } else if (choice == REFERENCE_PREDICTED) {
        value = *predicted;
    } else if (choice == REFERENCE_FRESH || choice == REFERENCE_AHEAD) {
        value = choice == REFERENCE_FRESH ? coder_fresh_constant(coder, stream) : code_later_root(coder, stream, value);
        coder->newest_roots[stream >= STREAM_OWNER] = value;
    } else {
        value = coder_bits(coder, choice == REFERENCE_ANY ? width_of(coder->pool_count - 1) : 16, value);
    }
    if (choice != REFERENCE_PREDICTED) {
        size_t moved = choice >= REFERENCE_RECENT ? choice - REFERENCE_RECENT : RECENT_COUNT - 1;
        memmove(recent + 1, recent, moved * sizeof *recent);
        *recent = (uint16_t)value;
    }
    *predicted = (uint16_t)value;
    coder->last_reference = value < coder->pool_count ? value : 0;
    return value;
}

static uint32_t choose_position(const Coder *coder, uint32_t from, unsigned mark, uint32_t value) {
    if (value == from) {
        return POSITION_SAME;
    }
    if (value == coder->code_length || value == 0) {
        return value ? POSITION_END : POSITION_START;
    }
    if (value > coder->code_length || !(coder->marks[value] & MARK_INSTRUCTION)) {
        return POSITION_ANY;
    }
    if (value < from) {
        return POSITION_BEHIND;
    }
    bool is_plain = !(coder->marks[value] & mark);
    uint32_t count = 0;
    for (uint32_t position = from + 1; position < value; position++) {
        count += (coder->marks[position] & (is_plain ? MARK_INSTRUCTION : mark)) != 0;
    }
    return POSITION_AHEAD + 2 * count + is_plain;
}

uint32_t coder_position(Coder *coder, unsigned context, uint32_t from, unsigned mark, uint32_t value) {
    uint32_t choice = coder_number(coder, context, coder->packer ? choose_position(coder, from, mark, value) : 0);
    switch (choice) {
    case POSITION_SAME:
        return from;
    case POSITION_END:
        return coder->code_length;
    case POSITION_START:
        return 0;
    case POSITION_ANY:
        return coder_number(coder, CONTEXT_CODE + 7, value);
    case POSITION_BEHIND:
        return coder_position(coder, CONTEXT_CODE + 6, 0, mark, value);
    default:
        mark = (choice - POSITION_AHEAD) % 2 ? MARK_INSTRUCTION : mark;
        for (uint32_t count = (choice - POSITION_AHEAD) / 2 + 1; count > 0;) {
            count -= (coder->marks[++from] & mark) != 0;
        }
        return from;
    }
}
