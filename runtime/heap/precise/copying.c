// Copies objects out of the from-space.
#include "heap/precise/copying.h"

#include <string.h>

#include "heap/precise/cards.h"
#include "heap/precise/marks.h"
#include "heap/precise/young_large.h"
#include "heap/references.h"

enum { LONGEST_INLINE_COPY = 64, COPIES_PER_OFFER = 128 };

// Workers of a team race to replace all of it.
typedef union Header {
    struct {
        uint32_t class_word;
        uint32_t state;
    };
    uint64_t whole;
} Header;

_Atomic bool copying_has_failed;

static bool discover(Copier *copier, Object *reference) {
    return copier_is_in_team(copier) ? references_gather(&copier->references, reference)
                                     : references_discover(reference);
}

void copier_queue_referent(Copier *copier, Object *reference, bool observes) {
    Ref *slot = slots_referent(reference);
    Object *referent = ref_decode(*slot);
    if (!is_in_from_space(referent)) {
        if (!HEAP_IS_TINY && observes && !ledger_leaves_referent_to_marker(reference)) {
            ledger_observe(slot, referent, &copier->shaded);
        }
    } else if (!discover(copier, reference)) {
        worklist_push(&copier->slots, slot);
    } else if (cycle_is_active()) {
        ledger_shade(reference, &copier->shaded); // it may go on the pending list, even if it was dead
    }
}

// In reverse, so that the first field's object is copied next.
ALWAYS_INLINE void queue_object(Copier *copier, Object *object, const Class *class, bool observes) {
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        copier_queue_elements(copier, element_slot(object, 0), element_slot(object, array_length(object)), observes);
        return;
    }
    const uint32_t *offsets = class->reference_offsets;
    size_t count = class->reference_count;
    worklist_reserve(&copier->slots, count);
    while (count > 0) {
        copier_queue(copier, field_slot(object, offsets[--count]), observes);
    }
    if (__builtin_expect(class->strength != STRENGTH_NONE, 0)) {
        copier_queue_referent(copier, object, observes);
    }
}

void copier_queue_object(Copier *copier, Object *object, const Class *class) {
    queue_object(copier, object, class, cycle_is_active());
}

ALWAYS_INLINE void copy_body(char *to, const char *from, size_t size) {
    if (HEAP_IS_TINY || size > LONGEST_INLINE_COPY) {
        memcpy(to, from, size);
        return;
    }
    // Pieces of 16 bytes, the last of which may overlap the one before.
    if (size >= 16) {
        memcpy(to, from, 16);
        memcpy(to + size - 16, from + size - 16, 16);
    } else if (size > 0) {
        memcpy(to, from, 8);
    }
    if (size > 32) {
        memcpy(to + 16, from + 16, 16);
        memcpy(to + size - 32, from + size - 32, 16);
    }
}

static unsigned age_of(Header header) {
    return (header.state & STATE_AGE_MASK) >> STATE_AGE_SHIFT;
}

ALWAYS_INLINE bool may_stay_young(const Copier *copier, const Object *object, Header header) {
    return age_of(header) < copier->tenuring_threshold &&
           !(cycle_is_active() && region_kind_at(object) == REGION_CONDEMNED);
}

ALWAYS_INLINE void note_survivor_room(Copier *copier, bool was_found, size_t size) {
    if (!was_found && size <= LONGEST_INLINE_COPY) {
        copier->tenuring_threshold = 0; // the survivor space is full, so stop asking
    }
}

ALWAYS_INLINE Object *fill_copy(Copier *copier, char *room, const Object *object, Header header, size_t size,
                                bool stays_young) {
    if (stays_young) {
        header.state += 1U << STATE_AGE_SHIFT;
        copier->result.bytes_by_age[age_of(header)] += size;
    } else {
        cards_note_object(room, size);
    }
    Object *copy = (Object *)room;
    copy->class_word = header.class_word;
    atomic_store_explicit(&copy->state, header.state, memory_order_relaxed);
    copy_body((char *)(copy + 1), (const char *)(object + 1), size - sizeof(Object));
    if (HEAP_IS_TINY || cycle_is_active()) {
        copier_queue_object(copier, copy, class_word_decode(header.class_word));
    } else {
        queue_object(copier, copy, class_word_decode(header.class_word), false);
    }
    return copy;
}

// The spaces only get fuller, so an object that found no room comes here each time it is reached.
static __attribute__((noinline)) Object *keep_in_place(Copier *copier, Object *object) {
    atomic_store_explicit(&copying_has_failed, true, memory_order_relaxed);
    if (!marks_test(object)) {
        marks_set(object, OBJECT_ALIGNMENT);
        copier_queue_object(copier, object, object_class(object));
    }
    return object;
}

ALWAYS_INLINE Object *evacuate_alone(Copier *copier, Object *object) {
    Header header = {{object->class_word, atomic_load_explicit(&object->state, memory_order_relaxed)}};
    if (header.class_word == FORWARDED) {
        return ref_decode(header.state);
    }
    size_t size = object_size(object);
    if (young_large_reach(object, size)) {
        return object;
    }
    char *room = NULL;
    if (may_stay_young(copier, object, header)) {
        room = space_allocate(&spaces.survivor, size);
        note_survivor_room(copier, room != NULL, size);
    }
    bool stays_young = room != NULL;
    room = stays_young ? room : space_allocate(&spaces.old, size);
    if (__builtin_expect(!room, 0)) {
        return keep_in_place(copier, object);
    }
    object->class_word = FORWARDED;
    atomic_store_explicit(&object->state, ref_encode((Object *)room), memory_order_relaxed);
    return fill_copy(copier, room, object, header, size, stays_young);
}

#ifndef JVMC_BARE_METAL
static Header load_header(const Object *object) {
    return (Header){.whole = atomic_load_explicit((const _Atomic uint64_t *)object, memory_order_acquire)};
}

static bool replace_header(Object *object, Header expected, Header header) {
    return atomic_compare_exchange_strong((_Atomic uint64_t *)object, &expected.whole, header.whole);
}

// Another worker may have found room for the object. Changing its age, which the full collection to come makes
// meaningless, defeats that worker's exchange; one that reads the new header also sees that copying has failed.
static __attribute__((noinline)) Object *keep_in_place_in_team(Copier *copier, Object *object) {
    team_lock();
    copying_has_failed = true;
    Header header = load_header(object);
    Header aged = {{header.class_word, header.state ^ 1U << STATE_AGE_SHIFT}};
    bool is_mine = header.class_word != FORWARDED && !marks_test(object) && replace_header(object, header, aged);
    if (is_mine) {
        marks_set(object, OBJECT_ALIGNMENT);
    }
    team_unlock();
    if (is_mine) {
        copier_queue_object(copier, object, class_word_decode(header.class_word));
    }
    header = load_header(object);
    return header.class_word == FORWARDED ? ref_decode(header.state) : object;
}

// Returns NULL if the space is full.
ALWAYS_INLINE Plot *find_plot(Copier *copier, Plot *usual, Space *space, size_t size) {
    if (__builtin_expect(plot_fits(usual, size), 1)) {
        return usual;
    }
    Plot *plot = size > LARGEST_PLOT_MATE ? &copier->single : usual;
    return plot_renew(plot, space, size) ? plot : NULL;
}

// The address is published before the copy is filled, since only its maker looks into a copy.
ALWAYS_INLINE Object *evacuate_in_team(Copier *copier, Object *object) {
    Header header = load_header(object);
    if (header.class_word == FORWARDED) {
        return ref_decode(header.state);
    }
    size_t size = object_size_as(object, class_word_decode(header.class_word));
    if (young_large_reach(object, size)) {
        return object;
    }
    if (__builtin_expect(atomic_load_explicit(&copying_has_failed, memory_order_relaxed), 0)) {
        return keep_in_place_in_team(copier, object);
    }
    Plot *plot = NULL;
    if (may_stay_young(copier, object, header)) {
        plot = find_plot(copier, &copier->survivor, &spaces.survivor, size);
        note_survivor_room(copier, plot != NULL, size);
    }
    bool stays_young = plot != NULL;
    plot = stays_young ? plot : find_plot(copier, &copier->old, &spaces.old, size);
    if (__builtin_expect(!plot, 0)) {
        return keep_in_place_in_team(copier, object);
    }
    char *room = plot->top;
    if (__builtin_expect(!replace_header(object, header, (Header){{FORWARDED, ref_encode((Object *)room)}}), 0)) {
        header = load_header(object);
        return header.class_word == FORWARDED ? ref_decode(header.state) : object;
    }
    plot->top = room + size;
    return fill_copy(copier, room, object, header, size, stays_young);
}
#else
#define evacuate_in_team evacuate_alone // there is no team, nor an atomic of 64 bits
#endif

Object *copier_evacuate(Copier *copier, Object *object) {
    return copier_is_in_team(copier) ? evacuate_in_team(copier, object) : evacuate_alone(copier, object);
}

ALWAYS_INLINE void redirect(Ref *slot, const Object *copy) {
    *slot = ref_encode(copy);
    if (region_kind_is_young(region_kind_at(copy))) {
        card_dirty(slot); // cheaper than asking whether the slot is old
    }
}

static void drain_in_team(Copier *copier) {
    for (unsigned copies = 1; copier->slots.count > 0; copies++) {
        Ref *slot = worklist_pop(&copier->slots);
        redirect(slot, evacuate_in_team(copier, ref_decode(*slot)));
        if (copies % COPIES_PER_OFFER == 0) {
            team_share(copier->worker, &copier->slots);
        }
    }
}

void copier_drain(Copier *copier) {
    while (copier->slots.count > 0 && !copier_is_in_team(copier)) {
        Ref *slot = worklist_pop(&copier->slots);
        Object *object = ref_decode(*slot);
        redirect(slot, HEAP_IS_TINY ? copier_evacuate(copier, object) : evacuate_alone(copier, object));
        copier_count_steps(copier, 1);
    }
    if (copier_is_in_team(copier)) {
        drain_in_team(copier);
    }
}
