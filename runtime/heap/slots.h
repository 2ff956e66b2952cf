// Finds the references in an object. These are always inlined, so that each collector's loop has its own copy.
#pragma once

#include "contract/image.h"
#include "contract/known.h"
#include "heap/heap.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef void SlotAction(Ref *slot, void *context);

static inline Ref *slots_referent(Object *reference) {
    return field_slot(reference, known_offset(KNOWN_FIELD_REFERENCE_REFERENT));
}

// Every slot but the referent of a java.lang.ref.Reference.
ALWAYS_INLINE void slots_for_each_strong(Object *object, SlotAction *action, void *context) {
    const Class *class = object_class(object);
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        Ref *end = element_slot(object, array_length(object));
        for (Ref *slot = element_slot(object, 0); slot < end; slot++) {
            action(slot, context);
        }
        return;
    }
    const uint32_t *offsets = class->reference_offsets;
    for (unsigned i = 0, count = class->reference_count; i < count; i++) {
        action(field_slot(object, offsets[i]), context);
    }
}

ALWAYS_INLINE void slots_for_each(Object *object, SlotAction *action, void *context) {
    slots_for_each_strong(object, action, context);
    if (object_class(object)->strength != STRENGTH_NONE) {
        action(slots_referent(object), context);
    }
}

typedef struct SlotRange {
    Ref *first;
    Ref *end; // not above `first` if there are none
} SlotRange;

static inline bool slot_lies_between(const Ref *slot, const char *start, const char *end) {
    return (uintptr_t)slot - (uintptr_t)start < (uintptr_t)(end - start);
}

static inline SlotRange slots_elements_between(Object *array, char *start, char *end) {
    Ref *first = element_slot(array, 0);
    Ref *last = element_slot(array, array_length(array));
    return (SlotRange){first > (Ref *)start ? first : (Ref *)start, last < (Ref *)end ? last : (Ref *)end};
}

// The slots of one object that lie in a range.
ALWAYS_INLINE void slots_for_each_in_part(Object *object, char *start, char *end, SlotAction *action, void *context) {
    const Class *class = object_class(object);
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        SlotRange range = slots_elements_between(object, start, end);
        for (Ref *slot = range.first; slot < range.end; slot++) {
            action(slot, context);
        }
        return;
    }
    for (unsigned i = 0; i < class->reference_count; i++) {
        Ref *slot = field_slot(object, class->reference_offsets[i]);
        if (slot_lies_between(slot, start, end)) {
            action(slot, context);
        }
    }
    if (class->strength != STRENGTH_NONE && slot_lies_between(slots_referent(object), start, end)) {
        action(slots_referent(object), context);
    }
}

// Every slot of the objects that lie back to back in a range.
ALWAYS_INLINE void slots_for_each_between(char *start, const char *end, SlotAction *action, void *context) {
    for (char *object = start; object < end; object += object_size((Object *)object)) {
        slots_for_each((Object *)object, action, context);
    }
}

// Every slot of the image that can refer to the heap.
ALWAYS_INLINE void slots_for_each_in_image(SlotAction *action, void *context) {
    slots_for_each_between(jvmc_image.objects, jvmc_image.leaves, action, context);
}
