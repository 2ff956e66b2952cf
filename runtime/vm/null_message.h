// The helpful message of a NullPointerException: what failed, and where the null came from.
#pragma once

#include "classes/class.h"

// Returns NULL if the instruction at `bci` does not fail on null, as when the program made the exception itself.
// The method has bytecode. Does not collect.
const char *null_message(Arena *arena, const Method *method, uint32_t bci);
