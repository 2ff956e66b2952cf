// Finds what a young collection copies: the roots, the dirty cards and the pinned objects.
#include "heap/precise/young.h"

#include <stdlib.h>

#include "heap/collector.h"
#include "heap/precise/cards.h"
#include "heap/precise/copying.h"
#include "heap/precise/marks.h"
#include "heap/precise/pins.h"
#include "heap/precise/young_large.h"
#include "heap/references.h"
#include "heap/roots.h"

enum {
    SLOTS_PER_DRAIN = 32, // enough waiting slots to overlap their cache misses
    SOLO_STEPS = 16384,   // a shorter collection is over before a helper would be of use
    SOLO_STEPS_UNDER_STRESS = 64,
    CARD_BYTES_PER_STEP = 64,
};

static Copier leader;
static Claim unscanned;
static Worklist pinned_headers; // an object, its class word and its state word, for each pinned young object
static unsigned first_threshold;
static YoungResult helpers_result;

static void visit_root(RootVisitor *visitor, Object **slot) {
    (void)visitor;
    leader.result.root_count++;
    if (is_in_from_space(*slot)) {
        *slot = copier_evacuate(&leader, *slot);
        copier_drain(&leader);
    } else if (cycle_is_active()) {
        ledger_shade(*slot, &leader.shaded);
    }
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    Object *object = ref_decode(*slot);
    visit_root(visitor, &object);
    if (object != ref_decode(*slot)) {
        *slot = ref_encode(object);
    }
}

ALWAYS_INLINE void queue_slots_between(Copier *copier, Object *object, char *start, char *end, bool observes) {
    const Class *class = object_class(object);
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        SlotRange range = slots_elements_between(object, start, end);
        if (range.first < range.end) {
            copier_queue_elements(copier, range.first, range.end, observes);
        }
        return;
    }
    worklist_reserve(&copier->slots, class->reference_count);
    for (unsigned i = 0, count = class->reference_count; i < count; i++) {
        Ref *slot = field_slot(object, class->reference_offsets[i]);
        if (slot_lies_between(slot, start, end)) {
            copier_queue(copier, slot, observes);
        }
    }
    if (class->strength != STRENGTH_NONE && slot_lies_between(slots_referent(object), start, end)) {
        copier_queue_referent(copier, object, observes);
    }
}

typedef struct CardScan {
    Copier *copier;
    Object *large; // the object that holds the cards, or NULL if they hold small ones
} CardScan;

static void scan_cards(char *start, char *end, void *context) {
    const CardScan *scan = context;
    Copier *copier = scan->copier;
    copier->result.card_bytes += (size_t)(end - start);
    char *next = (char *)(scan->large ? scan->large : ref_decode(card_objects[card_index(start)]));
    for (; next < end; next += object_size((Object *)next)) {
        Object *object = (Object *)next;
        // The marker will look into an unmarked object if it lives. After the remark it is dead.
        if (cycle_is_active() && !ledger_is_unmarked(object)) {
            queue_slots_between(copier, object, start, end, true);
        } else if (!cycle_is_active() || cycle_phase == PHASE_MARKING) {
            queue_slots_between(copier, object, start, end, false);
        }
        if (copier->slots.count >= SLOTS_PER_DRAIN) {
            copier_drain(copier);
        }
    }
    copier_count_steps(copier, (size_t)(end - start) / CARD_BYTES_PER_STEP);
}

static void scan_old_regions(Copier *copier) {
    for (Claim claim; team_claim(&unscanned, &claim);) {
        char *start = region_start(claim.region);
        CardScan scan = {copier, claim.large};
        if (claim.kind == REGION_OLD || (claim.large && object_class(claim.large)->kind != CLASS_PRIMITIVE_ARRAY)) {
            cards_take_dirty(start, start + size_min((size_t)(claim.region->scan_top - start), regions.size),
                             scan_cards, &scan);
        }
    }
    copier_drain(copier);
}

static void steal_until_done(Copier *copier) {
    while (team_steal(copier->worker, &copier->slots)) {
        copier_drain(copier);
    }
    team_lock();
    plot_retire(&copier->single);
    plot_retire(&copier->survivor);
    plot_retire(&copier->old);
    references_hand_in(&copier->references);
    team_unlock();
}

static void add_result(YoungResult *sum, const YoungResult *part) {
    sum->card_bytes += part->card_bytes;
    for (unsigned age = 0; age < AGE_COUNT; age++) {
        sum->bytes_by_age[age] += part->bytes_by_age[age];
    }
}

static void help(Worker *worker) {
    Copier copier = {.tenuring_threshold = first_threshold, .worker = worker, .solo_steps = PTRDIFF_MAX};
    scan_old_regions(&copier);
    steal_until_done(&copier);
    team_lock();
    add_result(&helpers_result, &copier.result);
    cycle_take_shaded(&copier.shaded);
    team_unlock();
    free((void *)copier.slots.items);
    free((void *)copier.shaded.items);
}

void young_recruit(void) {
    leader.solo_steps = PTRDIFF_MAX;
    helpers_result = (YoungResult){0};
    leader.worker = team_recruit(help);
}

static void close_space(Space *space) {
    space->end = space->top;
    space->capacity = 0;
}

// The leader processes references alone.
static void finish_teamwork(void) {
    leader.solo_steps = PTRDIFF_MAX;
    if (!leader.worker) {
        return;
    }
    steal_until_done(&leader);
    team_dismiss();
    leader.worker = NULL;
    add_result(&leader.result, &helpers_result);
    if (copying_has_failed) {
        // What the team left in place must not find room in the plots that were given back.
        close_space(&spaces.survivor);
        close_space(&spaces.old);
    }
}

// Promoted objects then share no card with those that some other worker is scanning.
static void pad_old_space(void) {
    size_t gap = size_round_up((uintptr_t)spaces.old.top, CARD_SIZE) - (uintptr_t)spaces.old.top;
    if (gap > 0 && collector_mode() != COLLECTOR_SERIAL) {
        cards_fill_gap(spaces.old.top, spaces.old.top + gap);
        spaces.old.top += gap;
        space_flush(&spaces.old);
    }
}

// A pinned object is forwarded to itself while others are copied, which spares evacuation a test.
static void forward_pinned(void) {
    for (size_t i = 0; i < pinned_objects.count; i++) {
        Object *object = pinned_objects.items[i];
        if (is_in_from_space(object) && object->class_word != FORWARDED) {
            copier_queue_object(&leader, object, object_class(object));
            worklist_push(&pinned_headers, object);
            worklist_push(&pinned_headers, (void *)(uintptr_t)object->class_word);
            worklist_push(&pinned_headers, (void *)(uintptr_t)object->state);
            object->class_word = FORWARDED;
            object->state = ref_encode(object);
        }
    }
}

static void restore_pinned(void) {
    while (pinned_headers.count > 0) {
        uint32_t state = (uint32_t)(uintptr_t)worklist_pop(&pinned_headers);
        uint32_t class_word = (uint32_t)(uintptr_t)worklist_pop(&pinned_headers);
        Object *object = worklist_pop(&pinned_headers);
        object->class_word = class_word;
        object->state = state;
    }
}

static bool has_failed(void) {
    return atomic_load_explicit(&copying_has_failed, memory_order_relaxed);
}

static Object *reached(Object *object) {
    if (!is_in_from_space(object)) {
        return object;
    }
    if (object->class_word == FORWARDED) {
        return forwarded_copy(object);
    }
    return (has_failed() && marks_test(object)) || pins_hold(object) || young_large_is_reached(object) ? object : NULL;
}

static Object *survivor(const WeakVisitor *visitor, Object *object) {
    (void)visitor;
    return reached(object);
}

static bool is_old(const Object *object) {
    return !region_kind_is_young(region_kind_at(object));
}

static void sweep_weak_tables(void) {
    bool moves_old = cycle_is_active() && cycle_phase == PHASE_MIXING;
    roots_sweep_weak(&(WeakVisitor){survivor, HEAP_IS_TINY || moves_old ? NULL : is_old});
}

static void trace(Ref *slot) {
    worklist_reserve(&leader.slots, 1);
    copier_queue(&leader, slot, false);
    copier_drain(&leader);
    card_dirty(slot);
}

static void swap_survivor_spaces(void) {
    space_flush(&spaces.survivor);
    space_flush(&spaces.old);
    for (Region *region = regions.table; region < regions_end(); region++) {
        RegionKind kind = region_kind(region);
        if (kind == REGION_TO_SPACE || (region_kind_is_young(kind) && region->pins > 0)) {
            region_assign(region, REGION_SURVIVOR, region->top);
        } else if (region_kind_is_young(kind) && !has_failed()) {
            region_assign(region, REGION_FREE, NULL);
        }
    }
}

static void prepare(unsigned tenuring_threshold, size_t survivor_capacity) {
    leader.tenuring_threshold = tenuring_threshold;
    leader.result = (YoungResult){0};
    atomic_store_explicit(&copying_has_failed, false, memory_order_relaxed);
    if (!HEAP_IS_TINY) {
        first_threshold = tenuring_threshold;
        leader.solo_steps = vm_options.gc_stress ? SOLO_STEPS_UNDER_STRESS : SOLO_STEPS;
        pad_old_space();
        young_large_condemn();
    }
    space_reset(&spaces.survivor, REGION_TO_SPACE, survivor_capacity);
    for (Region *region = regions.table; region < regions_end(); region++) {
        region->scan_top = region->top;
    }
    unscanned.next = regions.table;
}

YoungResult young_collect(unsigned tenuring_threshold, size_t survivor_capacity) {
    prepare(tenuring_threshold, survivor_capacity);
    size_t old_before = space_used(&spaces.old);

    forward_pinned();
    roots_visit(&(RootVisitor){visit_root, visit_root_ref});
    cards_take_dirty(jvmc_image.objects, jvmc_image.leaves, scan_cards, &(CardScan){&leader, NULL});
    scan_old_regions(&leader);
    if (!HEAP_IS_TINY) {
        finish_teamwork();
    }
    references_process(&(ReferenceTracer){reached, trace});
    restore_pinned();
    sweep_weak_tables();

    if (!HEAP_IS_TINY) {
        young_large_settle(!has_failed());
    }
    swap_survivor_spaces();
    worklist_reset(&leader.slots);
    if (cycle_is_active()) {
        cycle_take_shaded(&leader.shaded);
    }
    leader.result.promotion_failed = has_failed();
    if (has_failed()) {
        marks_clear();
    } else {
        space_reset(&spaces.eden, REGION_EDEN, 0);
    }
    leader.result.copied_bytes = space_used(&spaces.survivor) + space_used(&spaces.old) - old_before;
    return leader.result;
}
