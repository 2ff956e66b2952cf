// How much of the run a method is expected to take, which decides how much of the build it may take.
#pragma once

#include "program.h"

typedef enum Heat {
    HEAT_IDLE,   // a part of the JDK that seldom matters for speed, or of the class path that a profile never saw
    HEAT_QUIET,  // the JDK's core, a large class path, or what a profile saw only now and then
    HEAT_LIKELY, // a small class path, and the main class's package
    HEAT_HOT,    // as a profile shows
} Heat;

// Call it once the analysis is done.
Heat method_heat(const Program *program, Method *method);
