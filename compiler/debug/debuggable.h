// Which classes are compiled for stepping through: with no optimisation, and with their variables in memory.
#pragma once

#include "findings/findings.h"
#include "program.h"

// They are the program's own, under -g with -O0 or with no -O at all. Firmware has room for that only if it asks.
static inline bool class_is_debuggable(const Program *program, const Class *class) {
    bool is_unoptimized =
        program->optimization == OPTIMIZE_NONE || (!program->has_optimization_level && !program->target->bare_metal);
    return program->debug_info && is_unoptimized && !class_is_library(class) && !(class->flags & CLASS_HIDDEN);
}

static inline bool program_optimizes(const Program *program, const Class *class) {
    return program->optimization != OPTIMIZE_NONE && !class_is_debuggable(program, class);
}
