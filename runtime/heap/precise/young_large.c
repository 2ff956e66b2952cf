#include "heap/precise/young_large.h"

#include "heap/precise/concurrent/ledger.h"
#include "heap/precise/spaces.h"

size_t young_large_fresh_bytes;

static Worklist arrays; // their first regions

void young_large_add(Region *first) {
    first->lives_left = (uint8_t)(vm_options.maximum_tenuring_threshold + 1);
    young_large_fresh_bytes += (size_t)(first->top - region_start(first));
    worklist_push(&arrays, first);
}

void young_large_condemn(void) {
    for (size_t i = 0; i < arrays.count; i++) {
        Region *first = arrays.items[i];
        region_assign(first, REGION_CONDEMNED, first->top);
        first->is_reached = first->pins > 0;
        if (cycle_is_active()) {
            *ledger_of(first) = (Ledger){0}; // the marker hears of no object of the from-space
        }
    }
}

void young_large_settle(bool may_free) {
    size_t kept = 0;
    for (size_t i = 0; i < arrays.count; i++) {
        Region *first = arrays.items[i];
        region_assign(first, REGION_LARGE, first->top);
        if (may_free && !first->is_reached) {
            first->lives_left = 0;
            spaces_free_large(first);
        } else if (--first->lives_left > 0) {
            arrays.items[kept++] = first;
        }
        first->is_reached = false;
    }
    arrays.count = kept;
    young_large_fresh_bytes = 0;
}

void young_large_forget(void) {
    while (arrays.count > 0) {
        ((Region *)worklist_pop(&arrays))->lives_left = 0;
    }
    young_large_fresh_bytes = 0;
}
