// What each collector lets compiled code do inline.
#pragma once

#include <stdbool.h>

typedef struct CollectorFastPaths {
    const char *name;
    // An object that fits may be cut from Thread.buffer_top, which is zeroed. Until the next safepoint, stores into a
    // new instance need no barrier, however it was allocated.
    bool bump_allocation;
    // After storing a reference in the heap: jvmc_cards[the slot's address >> CARD_SHIFT] = CARD_DIRTY, with no
    // safepoint in between. Concurrent marking reads the cards too, so an old value needs this as much as a young one;
    // only null and objects of the image do not.
    bool card_marking;
    // It finds its roots by heap/roots.h, so an object may lie in a frame: see stack/frame_objects.h.
    bool frame_objects;
} CollectorFastPaths;

enum { CARD_SHIFT = 9, CARD_CLEAN = 0, CARD_DIRTY = 1 };

static const CollectorFastPaths precise_fast_paths = {"precise", true, true, true};
static const CollectorFastPaths boehm_fast_paths = {"boehm", false, false, false};
