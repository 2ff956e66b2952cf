// Checks the heap's invariants. Old objects are walked, dead or alive; young ones are traced, since eden has gaps.
#include "heap/precise/verify.h"

#include "base/fatal.h"
#include "heap/precise/cards.h"
#include "heap/precise/concurrent/ledger.h"
#include "heap/precise/marks.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "heap/worklist.h"

static const char *current_moment;
static Worklist young_objects; // marked, with slots yet to check

static bool has_class(const Object *object) {
    const Class *class = object_class(object);
    return class && (uintptr_t)class % _Alignof(Class) == 0 && class->display[0] == known_class(KNOWN_CLASS_OBJECT);
}

// Returns what is wrong with a reference, or NULL.
static const char *find_fault(const Object *object) {
    const char *address = (const char *)object;
    const char *end = jvmc_image.objects_end;
    if ((uintptr_t)address % OBJECT_ALIGNMENT != 0) {
        return "is misaligned";
    }
#ifdef JVMC_BARE_METAL
    // The Class object of an array class that was made at run time lies in the C heap.
    if (!regions_contain(address) && object_class(object) == known_class(KNOWN_CLASS_CLASS)) {
        return NULL;
    }
#endif
    if (address < jvmc_image.objects || address >= end) {
        if (!regions_contain(address) || address >= region_start(regions_end())) {
            return "lies outside the heap and the image";
        }
        end = region_of(address)->top;
        if (region_kind_at(address) == REGION_FREE || address >= end) {
            return "lies in free memory";
        }
        if (region_kind_at(address) == REGION_LARGE_TAIL) {
            return "lies inside a large object";
        }
    }
    if (!has_class(object)) {
        return "has no class";
    }
    return object_size(object) > (size_t)(end - address) ? "runs past the end of its region" : NULL;
}

static _Noreturn void report(const void *slot, const Object *holder, const Object *target, const char *fault) {
    if (holder) {
        panic("the heap is broken %s: offset %td of the %s at %p refers to %p, which %s", current_moment,
              (const char *)slot - (const char *)holder, object_class(holder)->name, (const void *)holder,
              (const void *)target, fault);
    }
    panic("the heap is broken %s: the root at %p refers to %p, which %s", current_moment, slot, (const void *)target,
          fault);
}

static bool is_young(const Object *object) {
    return region_kind_is_young(region_kind_at(object));
}

static bool is_dead(const Object *object) {
    return cycle_is_active() && cycle_phase == PHASE_SCRUBBING && ledger_is_unmarked(object);
}

static void check_ledger(const void *slot, const Object *holder, const Object *target) {
    if (is_dead(target)) {
        report(slot, holder, target, "the concurrent cycle did not mark");
    }
    if (cycle_phase == PHASE_MIXING && holder && regions_contain(holder) && !is_young(holder) &&
        jvmc_cards[card_index(slot)] != CARD_DIRTY && ledger_card_rank(slot) < ledger_at(target)->rank) {
        report(slot, holder, target, "is in a candidate region, but the card does not say so");
    }
}

// `holder` is NULL for a root.
static void check_reference(const void *slot, const Object *holder, Object *target) {
    if (!target) {
        return;
    }
    const char *fault = find_fault(target);
    if (fault) {
        report(slot, holder, target, fault);
    }
    if (cycle_is_active()) {
        check_ledger(slot, holder, target);
    }
    bool can_die_young = is_young(target) || (regions_contain(target) && region_of(target)->lives_left > 0);
    if (can_die_young && holder && !is_young(holder) && jvmc_cards[card_index(slot)] != CARD_DIRTY) {
        report(slot, holder, target, "is young, but the card is clean");
    }
    if (is_young(target) && !marks_test(target)) {
        marks_set(target, OBJECT_ALIGNMENT);
        worklist_push(&young_objects, target);
    }
}

static void check_slot(Ref *slot, void *holder) {
    check_reference(slot, holder, ref_decode(*slot));
}

static void visit_root(RootVisitor *visitor, Object **slot) {
    (void)visitor;
    check_reference(slot, NULL, *slot);
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    (void)visitor;
    check_slot(slot, NULL);
}

static void check_old_objects(char *start, const char *end, bool are_indexed) {
    for (char *address = start; address < end; address += object_size((Object *)address)) {
        Object *object = (Object *)address;
        const char *fault = find_fault(object);
        size_t last_card = fault ? 0 : card_index(address + object_size(object) - 1);
        if (are_indexed && last_card > card_index(address) && card_objects[last_card] != ref_encode(object)) {
            fault = "is not known to its cards";
        }
        if (fault) {
            panic("the heap is broken %s: the old object at %p %s", current_moment, (void *)object, fault);
        }
        if (!is_dead(object)) {
            slots_for_each(object, check_slot, object);
        }
    }
}

static void clear_young_marks(void) {
    for (const Region *region = regions.table; region < regions_end(); region++) {
        if (region_kind_is_young(region_kind(region))) {
            marks_clear_region(region);
        }
    }
}

void verify_heap(const char *moment) {
    current_moment = moment;
    roots_visit(&(RootVisitor){visit_root, visit_root_ref});
    check_old_objects(jvmc_image.objects, jvmc_image.leaves, true);
    for (const Region *region = regions.table; region < regions_end(); region++) {
        if (region_kind_starts_old(region_kind(region))) {
            check_old_objects(region_start(region), region->top, region_kind(region) == REGION_OLD);
        }
    }
    while (young_objects.count > 0) {
        Object *object = worklist_pop(&young_objects);
        slots_for_each(object, check_slot, object);
    }
    worklist_reset(&young_objects);
    if (cycle_is_active()) {
        clear_young_marks();
    } else {
        marks_clear();
    }
}
