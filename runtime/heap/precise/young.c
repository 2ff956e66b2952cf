// Copies young objects depth first, which keeps an object near those that it refers to.
//
// A copied object's class word becomes FORWARDED and its state word the copy's Ref. The worklist holds slots that
// still refer to the from-space, whose targets are being fetched into the cache while they wait.
#include "heap/precise/young.h"

#include <stdatomic.h>
#include <string.h>

#include "heap/precise/cards.h"
#include "heap/precise/marks.h"
#include "heap/precise/pins.h"
#include "heap/precise/spaces.h"
#include "heap/references.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "heap/worklist.h"

enum {
    FORWARDED = 1, // no class has this address
    LONGEST_INLINE_COPY = 64,
    SLOTS_PER_DRAIN = 32, // enough waiting slots to overlap their cache misses
};

static struct {
    Worklist slots;
    Worklist pinned_headers; // an object, its class word and its state word, for each pinned young object
    unsigned tenuring_threshold;
    YoungResult result;
} young;

static bool is_in_from_space(const Object *object) {
    return region_kind_at(object) >= REGION_SURVIVOR;
}

// The caller has reserved room on the worklist.
ALWAYS_INLINE void queue_slot(Ref *slot) {
    const Object *target = ref_decode(*slot);
    if (is_in_from_space(target)) {
        __builtin_prefetch(target, 1);
        young.slots.items[young.slots.count++] = slot;
    }
}

static void queue_elements(Ref *first, Ref *end) {
    worklist_reserve(&young.slots, (size_t)(end - first));
    while (end > first) {
        queue_slot(--end);
    }
}

static void queue_referent(Object *reference) {
    Ref *slot = slots_referent(reference);
    if (is_in_from_space(ref_decode(*slot)) && !references_discover(reference)) {
        worklist_push(&young.slots, slot);
    }
}

// In reverse, so that the first field's object is copied next.
ALWAYS_INLINE void queue_slots_of(Object *object, const Class *class) {
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        queue_elements(element_slot(object, 0), element_slot(object, array_length(object)));
        return;
    }
    const uint32_t *offsets = class->reference_offsets;
    size_t count = class->reference_count;
    worklist_reserve(&young.slots, count);
    while (count > 0) {
        queue_slot(field_slot(object, offsets[--count]));
    }
    if (__builtin_expect(class->strength != STRENGTH_NONE, 0)) {
        queue_referent(object);
    }
}

// The spaces only get fuller, so an object that found no room comes here each time it is reached.
static __attribute__((noinline)) Object *keep_in_place(Object *object) {
    young.result.promotion_failed = true;
    if (!marks_test(object)) {
        marks_set(object, OBJECT_ALIGNMENT);
        queue_slots_of(object, object_class(object));
    }
    return object;
}

ALWAYS_INLINE void copy_body(char *to, const char *from, size_t size) {
    if (size > LONGEST_INLINE_COPY) {
        memcpy(to, from, size);
        return;
    }
    // Pieces of 16 bytes, the last of which may overlap the one before.
    if (size >= 16) {
        memcpy(to, from, 16);
        memcpy(to + size - 16, from + size - 16, 16);
    }
    if (size > 32) {
        memcpy(to + 16, from + 16, 16);
        memcpy(to + size - 32, from + size - 32, 16);
    }
}

// Returns NULL if there is no room. Ages `state` if the object stays young.
ALWAYS_INLINE char *find_room(size_t size, uint32_t *state) {
    unsigned age = (*state & STATE_AGE_MASK) >> STATE_AGE_SHIFT;
    if (age < young.tenuring_threshold) {
        char *room = space_allocate(&spaces.survivor, size);
        if (room) {
            *state += 1U << STATE_AGE_SHIFT;
            young.result.bytes_by_age[age + 1] += size;
            return room;
        }
        if (size <= LONGEST_INLINE_COPY) {
            young.tenuring_threshold = 0; // the survivor space is full, so stop asking
        }
    }
    char *room = space_allocate(&spaces.old, size);
    if (room) {
        cards_note_object(room, size);
    }
    return room;
}

static Object *forwarded_copy(const Object *object) {
    return ref_decode(atomic_load_explicit(&object->state, memory_order_relaxed));
}

ALWAYS_INLINE Object *evacuate(Object *object) {
    uint32_t class_word = object->class_word;
    if (class_word == FORWARDED) {
        return forwarded_copy(object);
    }
    size_t size = object_size(object);
    uint32_t state = atomic_load_explicit(&object->state, memory_order_relaxed);
    Object *copy = (Object *)find_room(size, &state);
    if (__builtin_expect(!copy, 0)) {
        return keep_in_place(object);
    }
    copy_body((char *)copy, (const char *)object, size);
    copy->class_word = class_word;
    atomic_store_explicit(&copy->state, state, memory_order_relaxed);
    object->class_word = FORWARDED;
    atomic_store_explicit(&object->state, ref_encode(copy), memory_order_relaxed);
    queue_slots_of(copy, class_word_decode(class_word));
    return copy;
}

static void drain(void) {
    while (young.slots.count > 0) {
        Ref *slot = worklist_pop(&young.slots);
        Object *copy = evacuate(ref_decode(*slot));
        *slot = ref_encode(copy);
        if (region_kind_is_young(region_kind_at(copy))) {
            card_dirty(slot); // cheaper than asking whether the slot is old
        }
    }
}

static void visit_root(RootVisitor *visitor, Object **slot) {
    (void)visitor;
    young.result.root_count++;
    if (is_in_from_space(*slot)) {
        *slot = evacuate(*slot);
        drain();
    }
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    Object *object = ref_decode(*slot);
    visit_root(visitor, &object);
    if (object != ref_decode(*slot)) {
        *slot = ref_encode(object);
    }
}

static bool lies_between(const Ref *slot, const char *start, const char *end) {
    return (uintptr_t)slot - (uintptr_t)start < (uintptr_t)(end - start);
}

ALWAYS_INLINE void queue_slots_between(Object *object, char *start, char *end) {
    const Class *class = object_class(object);
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        Ref *first = element_slot(object, 0);
        Ref *last = element_slot(object, array_length(object));
        first = first > (Ref *)start ? first : (Ref *)start;
        last = last < (Ref *)end ? last : (Ref *)end;
        if (first < last) {
            queue_elements(first, last);
        }
        return;
    }
    worklist_reserve(&young.slots, class->reference_count);
    for (unsigned i = 0, count = class->reference_count; i < count; i++) {
        Ref *slot = field_slot(object, class->reference_offsets[i]);
        if (lies_between(slot, start, end)) {
            queue_slot(slot);
        }
    }
    if (class->strength != STRENGTH_NONE && lies_between(slots_referent(object), start, end)) {
        queue_referent(object);
    }
}

// `large` is the object that holds these cards, or NULL if they hold small ones.
static void scan_cards(char *start, char *end, void *large) {
    young.result.card_bytes += (size_t)(end - start);
    char *object = large ? large : (char *)ref_decode(card_objects[card_index(start)]);
    for (; object < end; object += object_size((Object *)object)) {
        queue_slots_between((Object *)object, start, end);
        if (young.slots.count >= SLOTS_PER_DRAIN) {
            drain();
        }
    }
}

// A region at a time, which bounds the worklist.
static void scan_large(char *object, char *end) {
    if (object_class((Object *)object)->kind == CLASS_PRIMITIVE_ARRAY) {
        return;
    }
    for (char *start = object; start < end; start += regions.size) {
        cards_take_dirty(start, start + size_min(regions.size, (size_t)(end - start)), scan_cards, object);
    }
}

static void scan_old_generation(void) {
    cards_take_dirty(jvmc_image.objects, jvmc_image.leaves, scan_cards, NULL);
    for (const Region *region = regions.table; region < regions_end(); region++) {
        if (region_kind(region) == REGION_OLD) {
            cards_take_dirty(region_start(region), region->scan_top, scan_cards, NULL);
        } else if (region_kind(region) == REGION_LARGE) {
            scan_large(region_start(region), region->top);
        }
    }
    drain();
}

// A pinned object is forwarded to itself while others are copied, which spares evacuate a test.
static void forward_pinned(void) {
    for (size_t i = 0; i < pinned_objects.count; i++) {
        Object *object = pinned_objects.items[i];
        if (is_in_from_space(object) && object->class_word != FORWARDED) {
            queue_slots_of(object, object_class(object));
            worklist_push(&young.pinned_headers, object);
            worklist_push(&young.pinned_headers, (void *)(uintptr_t)object->class_word);
            worklist_push(&young.pinned_headers, (void *)(uintptr_t)object->state);
            object->class_word = FORWARDED;
            object->state = ref_encode(object);
        }
    }
}

static void restore_pinned(void) {
    while (young.pinned_headers.count > 0) {
        uint32_t state = (uint32_t)(uintptr_t)worklist_pop(&young.pinned_headers);
        uint32_t class_word = (uint32_t)(uintptr_t)worklist_pop(&young.pinned_headers);
        Object *object = worklist_pop(&young.pinned_headers);
        object->class_word = class_word;
        object->state = state;
    }
}

static Object *reached(Object *object) {
    if (!is_in_from_space(object)) {
        return object;
    }
    if (object->class_word == FORWARDED) {
        return forwarded_copy(object);
    }
    return (young.result.promotion_failed && marks_test(object)) || pins_hold(object) ? object : NULL;
}

static Object *survivor(const WeakVisitor *visitor, Object *object) {
    (void)visitor;
    return reached(object);
}

static void trace(Ref *slot) {
    worklist_reserve(&young.slots, 1);
    queue_slot(slot);
    drain();
    card_dirty(slot);
}

static void swap_survivor_spaces(void) {
    space_flush(&spaces.survivor);
    space_flush(&spaces.old);
    for (Region *region = regions.table; region < regions_end(); region++) {
        RegionKind kind = region_kind(region);
        if (kind == REGION_TO_SPACE || (region_kind_is_young(kind) && region->pins > 0)) {
            region_assign(region, REGION_SURVIVOR, region->top);
        } else if (region_kind_is_young(kind) && !young.result.promotion_failed) {
            region_assign(region, REGION_FREE, NULL);
        }
    }
}

YoungResult young_collect(unsigned tenuring_threshold, size_t survivor_capacity) {
    young.tenuring_threshold = tenuring_threshold;
    young.result = (YoungResult){0};
    size_t old_before = space_used(&spaces.old);
    space_reset(&spaces.survivor, REGION_TO_SPACE, survivor_capacity);
    for (Region *region = regions.table; region < regions_end(); region++) {
        region->scan_top = region->top;
    }

    forward_pinned();
    roots_visit(&(RootVisitor){visit_root, visit_root_ref});
    scan_old_generation();
    references_process(&(ReferenceTracer){reached, trace});
    restore_pinned();
    roots_sweep_weak(&(WeakVisitor){survivor});

    swap_survivor_spaces();
    worklist_reset(&young.slots);
    if (young.result.promotion_failed) {
        marks_clear();
    } else {
        space_reset(&spaces.eden, REGION_EDEN, 0);
    }
    young.result.copied_bytes = space_used(&spaces.survivor) + space_used(&spaces.old) - old_before;
    return young.result;
}
