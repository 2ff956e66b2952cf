// Walks every file for its symbols, makes the model from their counts, and then codes them.
#include "packing/pack.h"

#include <string.h>

#include "packing/spelling.h"

_Static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN, "the walk reads the model's tables as they are written");

enum { SYMBOL_LIMIT = TEXT_MATCH + 1, TOTAL_FREQUENCY = 1 << PACKING_PRECISION };

// A symbol, or from CONTEXT_COUNT on that many plain bits.
typedef struct Step {
    uint16_t context;
    uint16_t value;
} Step;

typedef struct Range {
    uint32_t count;
    uint16_t start;
    uint16_t frequency;
    uint16_t symbol;
} Range;

typedef struct Packing {
    Coder coder; // first, so that the walk's calls can find the rest
    Speller speller;
    Step *steps; // of all the files so far
    size_t step_count;
    size_t step_capacity;
    Range ranges[CONTEXT_COUNT][SYMBOL_LIMIT];
} Packing;

static void add_symbol(Coder *coder, unsigned context, unsigned symbol) {
    Packing *packing = (Packing *)coder;
    if (packing->step_count == packing->step_capacity) {
        packing->step_capacity = 2 * packing->step_capacity + 1024;
        packing->steps = g_renew(Step, packing->steps, packing->step_capacity);
    }
    packing->steps[packing->step_count++] = (Step){(uint16_t)context, (uint16_t)symbol};
}

static void add_bits(Coder *coder, unsigned count, unsigned value) {
    if (count > 0) {
        add_symbol(coder, CONTEXT_COUNT + count, value);
    }
}

static void add_text(Coder *coder, TextRole role) {
    spelling_add_text(&((Packing *)coder)->speller, coder, role);
}

// Adds no steps if the file cannot be packed.
static void walk_file(Packing *packing, Coder start, const Dictionary *dictionary, unsigned number, GBytes *contents) {
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)g_bytes_get_data(contents, &size);
    g_autofree PoolSlot *pool = dictionary_pool(dictionary, number);
    g_autofree uint32_t *earlier = g_new(uint32_t, size);
    Packer packer = {add_symbol, add_bits, add_text, pool, dictionary_buckets(dictionary)};
    packing->coder = start;
    packing->coder.start = packing->coder.next = bytes;
    packing->coder.end = bytes + size;
    packing->coder.packer = &packer;
    packing->speller = (Speller){.dictionary = dictionary, .earlier = earlier};
    size_t before = packing->step_count;
    if (!packing_walk(&packing->coder)) {
        packing->step_count = before;
    }
    packing->coder.packer = NULL;
}

static int by_count(const void *left, const void *right) {
    const Range *first = *(Range *const *)left;
    const Range *second = *(Range *const *)right;
    return first->count != second->count ? (first->count < second->count ? 1 : -1) : first->symbol - second->symbol;
}

// Each symbol that occurs gets a frequency of at least 1, and the commonest takes what rounding leaves.
static void write_context(Range *ranges, GByteArray *volume) {
    Range *used[SYMBOL_LIMIT];
    unsigned count = 0;
    uint64_t total = 0;
    for (unsigned symbol = 0; symbol < SYMBOL_LIMIT; symbol++) {
        ranges[symbol].symbol = (uint16_t)symbol;
        total += ranges[symbol].count;
        used[count] = &ranges[symbol];
        count += ranges[symbol].count > 0;
    }
    qsort(used, count, sizeof *used, by_count);
    unsigned left = TOTAL_FREQUENCY;
    for (unsigned i = count; i-- > 0;) {
        uint64_t share = (left * (uint64_t)used[i]->count + total / 2) / total;
        used[i]->frequency = (uint16_t)(i > 0 ? MAX(share, 1) : left);
        left -= used[i]->frequency;
        total -= used[i]->count;
        used[i]->start = (uint16_t)left;
    }
    for (unsigned i = 0; i < count; i++) {
        PackedSymbol entry = {(uint16_t)(used[i]->start + used[i]->frequency), used[i]->symbol};
        g_byte_array_append(volume, (const uint8_t *)&entry, sizeof entry);
    }
}

static uint32_t write_model(Packing *packing, PackingModel *model, GByteArray *volume) {
    for (size_t i = 0; i < packing->step_count; i++) {
        Step step = packing->steps[i];
        if (step.context < CONTEXT_COUNT) {
            packing->ranges[step.context][step.value].count++;
        }
    }
    g_byte_array_append(volume, (const uint8_t[4]){0}, -volume->len % 4);
    for (unsigned context = 0; context < CONTEXT_COUNT; context++) {
        model->contexts[context] = volume->len;
        write_context(packing->ranges[context], volume);
    }
    g_byte_array_append(volume, (const uint8_t *)model, sizeof *model);
    return volume->len - (uint32_t)sizeof *model;
}

// The decoder retraces the coder's steps, so they are taken from the last to the first.
static void write_stream(const Packing *packing, const Step *steps, size_t count, GByteArray *volume) {
    g_autofree uint16_t *words = g_new(uint16_t, count + 2);
    uint16_t *end = words + count + 2;
    uint16_t *next = end;
    uint32_t state = PACKING_LEAST_STATE;
    while (count-- > 0) {
        Step step = steps[count];
        bool is_plain = step.context >= CONTEXT_COUNT;
        unsigned precision = is_plain ? step.context - CONTEXT_COUNT : PACKING_PRECISION;
        Range range =
            is_plain ? (Range){.start = step.value, .frequency = 1} : packing->ranges[step.context][step.value];
        g_assert(range.frequency > 0);
        if (state >> (32 - precision) >= range.frequency) {
            *--next = (uint16_t)state;
            state >>= 16;
        }
        state = (state / range.frequency << precision) + state % range.frequency + range.start;
    }
    *--next = (uint16_t)state;
    *--next = (uint16_t)(state >> 16);
    g_byte_array_append(volume, (const uint8_t *)next, (unsigned)((size_t)(end - next) * sizeof *words));
}

uint32_t pack_class_files(GByteArray *volume, PackedFile *files, unsigned count, unsigned most_uses) {
    Dictionary *dictionary = dictionary_new();
    g_autofree bool *is_counted = g_new(bool, count);
    for (unsigned i = 0; i < count; i++) {
        is_counted[i] = dictionary_count(dictionary, files[i].contents);
    }
    for (unsigned i = 0; i < count; i++) {
        const char *name = (const char *)volume->data + files[i].name;
        unsigned uses = dictionary_offer(dictionary, name, strlen(name) - strlen(".class"), files[i].name);
        // Those under sun/ are busy only within one part of the library, such as TLS.
        files[i].is_popular = uses > most_uses && !g_str_has_prefix(name, "sun/");
    }
    PackingModel model;
    dictionary_write(dictionary, volume, &model);

    g_autofree Packing *packing = g_new0(Packing, 1);
    g_autofree size_t *starts = g_new0(size_t, count + 1);
    for (unsigned i = 0, number = 0; i < count; i++) {
        if (is_counted[i] && !files[i].is_popular) {
            walk_file(packing, (Coder){.volume = volume->data, .model = &model}, dictionary, number, files[i].contents);
        }
        number += is_counted[i];
        starts[i + 1] = packing->step_count;
    }
    dictionary_free(dictionary);

    uint32_t offset = write_model(packing, &model, volume);
    for (unsigned i = 0; i < count; i++) {
        files[i].offset = volume->len;
        if (starts[i + 1] > starts[i]) {
            write_stream(packing, packing->steps + starts[i], starts[i + 1] - starts[i], volume);
        }
        files[i].size = volume->len - files[i].offset;
    }
    g_free(packing->steps);
    return offset;
}
