// The card table, and the table that finds the objects on a card.
//
// Between collections, a slot of an old, large or image object that refers to a young object lies on a dirty card,
// and so does one that has been stored into since the last collection. Other cards mean nothing.
#pragma once

#include <stdatomic.h>

#include "contract/fast_paths.h"
#include "heap/precise/regions.h"

enum { CARD_SIZE = 1 << CARD_SHIFT };

#ifdef JVMC_BARE_METAL
extern uint8_t *jvmc_cards; // only the heap's part of the table exists
#else
extern uint8_t jvmc_cards[];
#endif

// For each card of an old region or of the image, the object that covers its first byte.
extern Ref *card_objects;

void cards_initialize(void);

// Enters the image's objects in `card_objects`, which a program that never collects does not need.
void cards_index_image(void);

void cards_set(const void *start, size_t size, uint8_t value);
void cards_clean_heap(void);

// Covers a part of an old region with an object that holds no references, so that the region can still be walked.
void cards_fill_gap(char *start, const char *end);

// Cleans each run of dirty cards between two addresses and passes it to `scan`, which may dirty it again.
void cards_take_dirty(char *start, char *end, void (*scan)(char *start, char *end, void *context), void *context);

static inline size_t card_index(const void *address) {
    return (uintptr_t)address >> CARD_SHIFT;
}

static inline void card_dirty(const void *address) {
    atomic_store_explicit((_Atomic uint8_t *)&jvmc_cards[card_index(address)], CARD_DIRTY, memory_order_relaxed);
}

// Call for each object that is placed in an old region.
static inline void cards_note_object(const char *object, size_t size) {
    size_t last = card_index(object + size - 1);
    for (size_t card = card_index(object + CARD_SIZE - 1); card <= last; card++) {
        card_objects[card] = ref_encode((const Object *)object);
    }
}
