// The cycle's tables. One rank for each card stands in for a remembered set for each region, so they have a fixed size.
#include "heap/precise/concurrent/ledger.h"

#include <string.h>

enum { CARDS_PER_GLANCE = 64 }; // a region has at least twice as many

_Static_assert(OPTIONS_LARGEST_HEAP / MEGABYTE <= UINT16_MAX, "each region can have its own rank");

Ledger *ledgers;
Rank *card_ranks;

static _Atomic uint32_t *card_counts; // by rank

static size_t ranks_size(size_t region_count) {
    return card_index(region_start(regions.table + region_count)) * sizeof(Rank);
}

void ledger_open(void) {
    if (!ledgers) {
        ledgers =
            regions_new_side_table(regions_kind_index(region_start(regions.table + regions.count)) * sizeof(Ledger));
        card_ranks = regions_new_side_table(ranks_size(regions.count));
        card_counts = regions_new_side_table((regions.count + 1) * sizeof *card_counts);
    }
    for (const Region *region = regions.table; region < regions_end(); region++) {
        if (region_kind_starts_old(region_kind(region))) {
            ledger_of(region)->mark_top = region->top;
        }
    }
}

void ledger_close(void) {
    memset(ledger_of(regions.table), 0, regions.extent * sizeof(Ledger));
    memset((void *)card_counts, 0, (regions.extent + 1) * sizeof *card_counts);
    regions_clear_side_table(&card_ranks[card_index(region_start(regions.table))],
                             ranks_size(regions.extent) - ranks_size(0));
}

// The image's cards are all scanned in a mixed collection, and young objects are traced.
void ledger_raise_card(const Ref *slot, Rank rank) {
    if (!regions_contain(slot) || region_kind_is_young(region_kind_at(slot))) {
        return;
    }
    _Atomic Rank *card = (_Atomic Rank *)&card_ranks[card_index(slot)];
    for (Rank seen = *card; seen < rank;) {
        if (atomic_compare_exchange_weak(card, &seen, rank)) {
            atomic_fetch_add_explicit(&card_counts[rank], 1, memory_order_relaxed);
            if (seen > 0) {
                atomic_fetch_sub_explicit(&card_counts[seen], 1, memory_order_relaxed);
            }
            return;
        }
    }
}

size_t ledger_count_cards(Rank rank) {
    return card_counts[rank];
}

// The compiler makes vector code of a fixed count.
static bool has_rank(const Rank *ranks, Rank lowest) {
    Rank found = 0;
    for (size_t i = 0; i < CARDS_PER_GLANCE; i++) {
        found |= ranks[i] >= lowest;
    }
    return found;
}

void ledger_dirty_cards(Rank lowest) {
    size_t end = card_index(region_start(regions_end()));
    for (size_t first = card_index(region_start(regions.table)); first < end; first += CARDS_PER_GLANCE) {
        if (!has_rank(&card_ranks[first], lowest)) {
            continue;
        }
        for (size_t card = first; card < first + CARDS_PER_GLANCE; card++) {
            if (card_ranks[card] >= lowest) {
                card_ranks[card] = 0;
                jvmc_cards[card] = CARD_DIRTY;
            }
        }
    }
}

void ledger_forget(const Region *region) {
    *ledger_of(region) = (Ledger){0};
    for (size_t card = card_index(region_start(region)); card < card_index(region_end(region)); card++) {
        if (card_ranks[card] > 0) {
            card_counts[card_ranks[card]]--;
            card_ranks[card] = 0;
        }
    }
}
