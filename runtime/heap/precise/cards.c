// Records stores on cards, and finds the dirty ones.
#include "heap/precise/cards.h"

#include <string.h>

#include "classes/class.h"
#include "contract/image.h"
#include "contract/known.h"
#include "heap/collector.h"
#include "heap/slots.h"

enum { LARGEST_PAGE_SIZE = 1 << 16, CACHE_LINE_SIZE = 64 };
enum { QUEUED_RUNS = HEAP_IS_TINY ? 1 : 8, FETCHED_BYTES = 4 * CARD_SIZE };

_Static_assert(CARD_CLEAN == 0, "untouched memory is clean");

Ref *card_objects;

#ifdef JVMC_BARE_METAL
uint8_t *jvmc_cards;

void cards_initialize(void) {
    size_t first = HEAP_START >> CARD_SHIFT;
    size_t count = heap_limits.maximum >> CARD_SHIFT;
    jvmc_cards = (uint8_t *)((uintptr_t)regions_new_side_table(count) - first);
    card_objects = (Ref *)((uintptr_t)regions_new_side_table(count * sizeof(Ref)) - first * sizeof(Ref));
}

static bool has_card(const Ref *slot) {
    return regions_contain(slot);
}
#else
_Alignas(LARGEST_PAGE_SIZE) uint8_t jvmc_cards[HEAP_ADDRESS_LIMIT >> CARD_SHIFT];

void cards_initialize(void) {
    card_objects = regions_new_side_table(card_index(region_start(regions.table + regions.count)) * sizeof(Ref));
}

static bool has_card(const Ref *slot) {
    return card_index(slot) < sizeof jvmc_cards;
}
#endif

void cards_index_image(void) {
    char *object = jvmc_image.objects;
    if (object == jvmc_image.leaves) {
        return;
    }
    card_objects[card_index(object)] = ref_encode((Object *)object);
    while (object < jvmc_image.leaves) {
        size_t size = object_size((Object *)object);
        cards_note_object(object, size);
        object += size;
    }
}

void cards_set(const void *start, size_t size, uint8_t value) {
    size_t first = card_index(start);
    memset(&jvmc_cards[first], value, card_index((const char *)start + size - 1) + 1 - first);
}

void cards_clean_heap(void) {
    regions_clear_side_table(&jvmc_cards[HEAP_START >> CARD_SHIFT], (regions.extent << regions.shift) >> CARD_SHIFT);
}

void cards_fill_gap(char *start, const char *end) {
    size_t size = (size_t)(end - start);
    if (size == 0) {
        return;
    }
    Object *filler = (Object *)start;
    filler->class_word =
        class_word_encode(known_class(size < sizeof(Array) ? KNOWN_CLASS_OBJECT : KNOWN_CLASS_BYTE_ARRAY));
    atomic_init(&filler->state, 0);
    if (size >= sizeof(Array)) {
        ((Array *)filler)->length = (int32_t)(size - sizeof(Array));
    }
    cards_note_object(start, size);
}

void collector_record_stores(const Ref *first, size_t count) {
    if (!has_card(first)) {
        return;
    }
    if (count == 1) {
        card_dirty(first);
    } else if (count > 1) {
        cards_set(first, count * sizeof(Ref), CARD_DIRTY);
    }
}

// The C library's search is vectorised, and clean cards are nearly all that a large old generation costs.
static uint8_t *find_card(uint8_t *card, uint8_t *end, uint8_t value) {
    uint8_t *found = memchr(card, value, (size_t)(end - card));
    return found ? found : end;
}

static char *card_start(const uint8_t *card) {
    return (char *)((uintptr_t)(card - jvmc_cards) << CARD_SHIFT);
}

typedef struct Run {
    char *start;
    char *end;
} Run;

// Cleans the run that starts at `*card`, and moves that on to the next.
static Run take_run(uint8_t **card, uint8_t *limit) {
    uint8_t *end = *card;
    while (end < limit && *end == CARD_DIRTY) {
        *end++ = CARD_CLEAN;
    }
    Run run = {card_start(*card), card_start(end)};
    *card = find_card(end, limit, CARD_DIRTY);
    return run;
}

// GCC drops the call of a function that only prefetches, so these two must be inlined first.
ALWAYS_INLINE void fetch_run(Run run) {
    __builtin_prefetch(&card_objects[card_index(run.start)]);
    for (size_t offset = 0; offset < size_min((size_t)(run.end - run.start), FETCHED_BYTES);
         offset += CACHE_LINE_SIZE) {
        __builtin_prefetch(run.start + offset);
    }
}

// In a large object's regions the table means nothing, which does a prefetch no harm.
ALWAYS_INLINE void fetch_first_object(Run run) {
    __builtin_prefetch(ref_decode(card_objects[card_index(run.start)]));
}

// Scanning scattered cards is mostly waiting for memory, so runs wait in a queue while they are fetched.
void cards_take_dirty(char *start, char *end, void (*scan)(char *start, char *end, void *context), void *context) {
    if (start == end) {
        return;
    }
    uint8_t *limit = &jvmc_cards[card_index(end - 1) + 1];
    uint8_t *card = find_card(&jvmc_cards[card_index(start)], limit, CARD_DIRTY);
    Run queue[QUEUED_RUNS];
    for (size_t entered = 0, left = 0; card < limit || left < entered; left++) {
        while (card < limit && entered - left < QUEUED_RUNS) {
            Run run = queue[entered++ % QUEUED_RUNS] = take_run(&card, limit);
            if (run.end > end) {
                card_dirty(end); // objects that were promoted beyond `end` may need it
            }
            if (!HEAP_IS_TINY) {
                fetch_run(run);
            }
        }
        if (!HEAP_IS_TINY && left + QUEUED_RUNS / 2 < entered) {
            fetch_first_object(queue[(left + QUEUED_RUNS / 2) % QUEUED_RUNS]);
        }
        Run run = queue[left % QUEUED_RUNS];
        scan(run.start < start ? start : run.start, run.end > end ? end : run.end, context);
    }
}
