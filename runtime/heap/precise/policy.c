// Sizes eden by the work that young collections do, and the old generation by its live data.
#include "heap/precise/policy.h"

#include "heap/precise/concurrent/pacing.h"
#include "heap/precise/mode.h"
#include "heap/precise/parallel/throughput.h"
#include "heap/precise/spaces.h"
#include "heap/precise/young_large.h"
#include "options/options.h"

#define SMALLEST_EDEN (4 * MEGABYTE)
#define MODEST_EDEN (48 * MEGABYTE) // eden passes this only in proportion to the old generation
#define SMALLEST_HEADROOM (32 * MEGABYTE)

enum {
    EDEN_PER_WORK = 40,      // bytes of eden for each byte that a young collection copies
    WORK_PER_ROOT = 32,      // what a root costs, in copied bytes
    CARD_BYTES_PER_WORK = 4, // how much faster old objects are scanned than young ones are copied
    FIRST_PATIENCE = 64,
    PATIENCE_GROWTH = 4,
    SCANT_DIVISOR = 64,    // a full collection that leaves less than this part of the heap free is a scant one
    REGROWTH_DIVISOR = 32, // past the initiating occupancy, a cycle waits for this part of the heap to be promoted
    MOST_SCANT_COLLECTIONS = 8,
    FUTILE_DIVISOR = 8, // a collection that frees less than this part of what it looks at is a futile one
};

Policy policy;

static size_t recent_work; // decaying peaks over young collections
static size_t recent_survival;

// Old data that is dropped while nothing is promoted would never be found. So the whole heap is also collected after
// `patience` times the old generation's size has been allocated, and more rarely while that finds little.
static uint64_t allocated_since_full;
static uint64_t patience = FIRST_PATIENCE;

static size_t marked_bytes; // by the last concurrent cycle or full collection

static unsigned scant_collections; // in a row

// Of the last collection of each generation. If both were futile the program is building up its data.
static bool young_was_futile;
static bool old_was_futile;

static bool is_futile(size_t before, size_t after) {
    return after > before - before / FUTILE_DIVISOR;
}

static size_t decayed_peak(size_t peak, size_t sample, unsigned memory) {
    return size_max(sample, peak - peak / memory);
}

static size_t eden_share(size_t young_size) {
    return (size_t)((uint64_t)young_size / ((uint64_t)vm_options.survivor_ratio + 2) * vm_options.survivor_ratio);
}

static size_t young_share(size_t heap_size) {
    return heap_size / ((size_t)vm_options.new_ratio + 1);
}

static size_t largest_eden(void) {
    return size_max(MODEST_EDEN, spaces_old_used() / 2);
}

static size_t scale(Generation generation, size_t size) {
    return HEAP_IS_TINY ? size : throughput_scale(generation, size);
}

static size_t wanted_eden(void) {
    if (vm_options.young_size) {
        return eden_share(size_min(vm_options.young_size, heap_limits.maximum));
    }
    size_t floor = size_max(SMALLEST_EDEN, eden_share(young_share(heap_limits.initial)));
    size_t eden = scale(GENERATION_YOUNG, size_min(recent_work * EDEN_PER_WORK, largest_eden()));
    if (young_was_futile && old_was_futile) {
        eden = size_min(eden, MODEST_EDEN); // a larger one would spare no copying, and take its size twice over
    }
    eden = size_max(floor, eden);
    if (mode_is_low_pause()) {
        eden = size_min(eden, pacing_largest_eden());
    }
    return size_min(eden, eden_share(young_share(heap_limits.maximum)));
}

static size_t free_bytes(void) {
    return regions.free_count << regions.shift;
}

static void resize_young(void) {
    size_t wanted = wanted_eden();
    // A part of what is free is left to copy into. Any object that is not large must fit.
    policy.eden_capacity = size_max(size_min(wanted, free_bytes() / 3 * 2), regions.size / 2);
    policy.survivor_capacity = wanted / vm_options.survivor_ratio;
    spaces.eden.capacity = policy.eden_capacity;
}

static void resize_old(size_t live) {
    size_t headroom = scale(GENERATION_OLD, size_max(live, SMALLEST_HEADROOM));
    size_t wanted = size_max(live + headroom, size_less(heap_limits.initial, wanted_eden()));
    size_t beside_young = size_less(heap_limits.maximum, wanted_eden() + 2 * policy.survivor_capacity);
    policy.old_limit = size_min(wanted, size_max(beside_young, live + size_less(heap_limits.maximum, live) / 2));
}

static void trim(size_t kept_bytes) {
    regions_trim(size_max(kept_bytes, size_less(heap_limits.initial, spaces_old_used())));
}

static void trim_to_next_cycle(void) {
    size_t headroom = size_less(policy.old_limit, spaces_old_used());
    trim(size_max(policy.eden_capacity, MODEST_EDEN) + 2 * policy.survivor_capacity + headroom);
}

void policy_initialize(void) {
    policy.tenuring_threshold = vm_options.maximum_tenuring_threshold;
    resize_young();
    resize_old(0);
}

static bool patience_has_run_out(void) {
    size_t old = spaces_old_used();
    return old > SMALLEST_HEADROOM && allocated_since_full / patience > old;
}

static bool old_is_due(void) {
    return spaces_old_used() > policy.old_limit || patience_has_run_out();
}

bool policy_wants_cycle(void) {
    size_t occupancy = heap_limits.maximum / 100 * vm_options.initiating_occupancy;
    return old_is_due() ||
           spaces_old_used() > size_max(occupancy, marked_bytes + heap_limits.maximum / REGROWTH_DIVISOR);
}

bool policy_wants_full(void) {
    size_t likely_survival = size_min(spaces_young_used(), recent_survival + recent_survival / 4);
    bool might_not_fit = free_bytes() < likely_survival + regions.size;
    return might_not_fit || (!mode_is_low_pause() && old_is_due());
}

bool policy_wants_young_for_large(bool is_old_full) {
    size_t enough = is_old_full ? policy.eden_capacity / 2 : size_max(policy.eden_capacity, SMALLEST_HEADROOM / 2);
    return !HEAP_IS_TINY && young_large_fresh_bytes >= enough;
}

bool policy_is_starved(void) {
    return scant_collections > MOST_SCANT_COLLECTIONS;
}

void policy_forget_starvation(void) {
    scant_collections = 0;
}

// The age at which the survivors of that age and younger fill half of their space.
static unsigned tenuring_threshold(const YoungResult *result) {
    size_t total = 0;
    for (unsigned age = 1; age < vm_options.maximum_tenuring_threshold; age++) {
        total += result->bytes_by_age[age];
        if (total > policy.survivor_capacity / 2) {
            return age;
        }
    }
    return vm_options.maximum_tenuring_threshold;
}

size_t policy_work(const YoungResult *result) {
    return result->copied_bytes + result->card_bytes / CARD_BYTES_PER_WORK + result->root_count * WORK_PER_ROOT;
}

void policy_after_young(const YoungResult *result, size_t allocated) {
    size_t work = size_min(policy_work(result), largest_eden() / EDEN_PER_WORK); // so that one burst is soon forgotten
    recent_work = decayed_peak(recent_work, work, 64);
    recent_survival = decayed_peak(recent_survival, result->copied_bytes, 4);
    allocated_since_full += allocated;
    young_was_futile = !HEAP_IS_TINY && is_futile(allocated, result->copied_bytes);
    resize_young();
    policy.tenuring_threshold = tenuring_threshold(result);
    trim_to_next_cycle();
}

static void note_live(size_t old_before, size_t live) {
    if (mode_is_low_pause()) {
        marked_bytes = live;
    }
    old_was_futile = !HEAP_IS_TINY && is_futile(old_before, live);
    if (live < old_before / 2) {
        patience = FIRST_PATIENCE;
    } else if (allocated_since_full / patience > old_before) {
        patience *= PATIENCE_GROWTH;
    }
    allocated_since_full = 0;
}

void policy_after_marking(size_t old_before, size_t live) {
    note_live(old_before, live);
    resize_old(live);
}

void policy_after_full(size_t old_before, bool was_requested) {
    size_t live = spaces_old_used();
    note_live(old_before, live);
    bool is_scant = free_bytes() + space_room(&spaces.old) < heap_limits.maximum / SCANT_DIVISOR;
    scant_collections = is_scant ? scant_collections + !was_requested : 0;
    recent_survival /= 2; // or else one bad young collection would rule out all others
    resize_young();
    resize_old(live);
    if (was_requested) {
        trim(SMALLEST_EDEN);
    } else {
        trim_to_next_cycle();
    }
}

void policy_admit_old(void) {
    if (spaces_old_used() > policy.old_limit) {
        resize_old(spaces_old_used());
    }
}
