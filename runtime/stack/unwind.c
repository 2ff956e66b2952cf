// Pops compiled frames for an exception.
#include "stack/transition.h"

#if !FRAMES_ARE_LINKED
static const uint8_t saved_numbers[SAVED_REGISTER_COUNT] = {SAVED_REGISTER_NUMBERS};

FramePoint stack_unwind(Transition *transition) {
    uintptr_t registers[DWARF_REGISTER_COUNT];
    for (unsigned i = 0; i < SAVED_REGISTER_COUNT; i++) {
        registers[saved_numbers[i]] = transition->saved[i];
    }
    FramePoint point = transition_caller(transition);
    CallSite site;
    while (call_site_find(point.address, &site)) {
        if (site.landing_pad) {
            point.address = site.landing_pad;
            break;
        }
        call_site_restore_registers(&site, point.stack_pointer, registers);
        point = frame_point_caller(point, &site);
    }
    for (unsigned i = 0; i < SAVED_REGISTER_COUNT; i++) {
        transition->saved[i] = registers[saved_numbers[i]];
    }
    return point;
}
#endif
