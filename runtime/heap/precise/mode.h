// The collector's three modes differ in who does the work, and when:
//
//   serial      the thread that found eden full does it all
//   parallel    that thread calls helpers into a long collection, and sizes follow a share of time: see parallel/
//   low-pause   it calls them too, and the old generation is marked between pauses: see concurrent/
#pragma once

#include "heap/limits.h"
#include "options/options.h"

// The low-pause mode is never the default, so this needs no look at the machine.
static inline bool mode_is_low_pause(void) {
    return !HEAP_IS_TINY && vm_options.collector == COLLECTOR_LOW_PAUSE;
}
