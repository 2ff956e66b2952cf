// Pops compiled frames for an exception.
#include "stack/transition.h"

#if !FRAMES_ARE_LINKED
static const uint8_t saved_numbers[SAVED_REGISTER_COUNT] = {SAVED_REGISTER_NUMBERS};

void transition_find_registers(Transition *transition, uintptr_t **homes) {
    for (unsigned i = 0; i < SAVED_REGISTER_COUNT; i++) {
        homes[saved_numbers[i]] = &transition->saved[i];
    }
}

FramePoint stack_unwind(Transition *transition) {
    uintptr_t *homes[DWARF_REGISTER_COUNT];
    transition_find_registers(transition, homes);
    FramePoint point = transition_caller(transition);
    CallSite site;
    while (call_site_find(point.address, &site)) {
        if (site.landing_pad) {
            point.address = site.landing_pad;
            break;
        }
        call_site_leave(&site, point.stack_pointer, homes);
        point = frame_point_caller(point, &site);
    }
    for (unsigned i = 0; i < SAVED_REGISTER_COUNT; i++) {
        transition->saved[i] = *homes[saved_numbers[i]];
    }
    return point;
}
#endif
