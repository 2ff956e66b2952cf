// What the concurrent cycle knows of each region and card, and how a young collection keeps that up to date.
//
// At the end of a pause while marking, whatever a root, a live young object or an old one that is not unmarked refers
// to is marked, on the marker's list, or not covered. While mixing, a slot of an old object that refers to a candidate
// lies on a dirty card or on one of at least that candidate's rank.
#pragma once

#include "heap/precise/cards.h"
#include "heap/precise/concurrent/cycle.h"
#include "heap/precise/marks.h"

// Candidates are emptied from the highest rank down. Other regions have rank 0.
typedef uint16_t Rank;

// The program's threads never touch one, so the cycle's thread needs no lock.
typedef struct Ledger {
    char *mark_top;  // the cycle judges the objects that start below this; NULL in most regions
    char *scrub_top; // the region's top at the remark, until it is scrubbed
    uint32_t marked_bytes;
    Rank rank;
} Ledger;

extern Ledger *ledgers;  // indexed as regions.kinds is
extern Rank *card_ranks; // the highest rank that each card of an old object refers to

// Makes the tables the first time, and covers every object that is old now.
void ledger_open(void);
void ledger_close(void);

void ledger_raise_card(const Ref *slot, Rank rank);

// How many cards have this rank.
size_t ledger_count_cards(Rank rank);

// Dirties the cards of rank `lowest` or more, and takes their ranks away.
void ledger_dirty_cards(Rank lowest);

// Takes its rank and those of its cards from a region that is about to be emptied.
void ledger_forget(const Region *region);

static inline Ledger *ledger_at(const void *address) {
    return &ledgers[regions_kind_index(address)];
}

static inline Ledger *ledger_of(const Region *region) {
    return ledger_at(region_start(region));
}

static inline bool ledger_covers(const Object *object) {
    return (uintptr_t)object < (uintptr_t)ledger_at(object)->mark_top;
}

// After the remark, such an object is dead and its slots may dangle.
static inline bool ledger_is_unmarked(const Object *object) {
    return ledger_covers(object) && !marks_test(object);
}

// The marker discovers each Reference that it marks. To any other, an old referent is a strong one for this cycle.
static inline bool ledger_leaves_referent_to_marker(const Object *reference) {
    return cycle_phase == PHASE_MARKING && ledger_covers(reference);
}

static inline void ledger_shade(Object *object, Worklist *shaded) {
    if (cycle_phase == PHASE_MARKING && ledger_is_unmarked(object)) {
        worklist_push(shaded, object);
    }
}

static inline Rank ledger_card_rank(const Ref *slot) {
    return atomic_load_explicit((_Atomic Rank *)&card_ranks[card_index(slot)], memory_order_relaxed);
}

static inline void ledger_remember(const Ref *slot, const Object *target) {
    Rank rank = ledger_at(target)->rank;
    if (rank > 0 && rank > ledger_card_rank(slot)) {
        ledger_raise_card(slot, rank);
    }
}

// Call for a slot whose target the young collection leaves where it is.
static inline void ledger_observe(const Ref *slot, Object *target, Worklist *shaded) {
    if (cycle_phase == PHASE_MARKING) {
        ledger_shade(target, shaded);
    } else {
        ledger_remember(slot, target);
    }
}
