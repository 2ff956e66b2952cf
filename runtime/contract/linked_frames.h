// The frames of compiled code on 32-bit targets, where LLVM makes no stack maps.
//
// A method that makes calls links one of these to Thread.frames on entry and unlinks it on return. Before each call it
// stores the references that it still needs and names the site; afterwards it reloads them.
#pragma once

#include <stdint.h>

#include "object/model.h"

typedef struct LinkedFrame LinkedFrame;
struct LinkedFrame {
    LinkedFrame *previous;
    // The address of the method's table, which holds a position for each site, plus 0 to 3 for a `site` whose low 2,
    // 4, 8 or 16 bits are the count.
    uintptr_t table;
    uint32_t site; // | the site's index | how many of `references` are in use |
    Object *references[];
};

enum { LINKED_FRAME_WIDTH_MASK = 3 };

static inline unsigned linked_frame_count_bits(uintptr_t width) {
    return 2U << (width & LINKED_FRAME_WIDTH_MASK);
}

static inline uint32_t linked_frame_reference_count(const LinkedFrame *frame) {
    return frame->site & ((1U << linked_frame_count_bits(frame->table)) - 1);
}

// For call_site_position.
static inline uint32_t linked_frame_position(const LinkedFrame *frame) {
    const uint32_t *positions = (const uint32_t *)(frame->table & ~(uintptr_t)LINKED_FRAME_WIDTH_MASK);
    return positions[frame->site >> linked_frame_count_bits(frame->table)];
}
