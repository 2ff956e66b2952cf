// Which instruction produced each operand of a method's instructions.
#pragma once

#include "classfile/class_file.h"

enum { ORIGIN_UNKNOWN = INT32_MAX, ORIGINS_TRACKED_LOCALS = 64 };

// The state as an instruction starts.
typedef struct Origins {
    uint64_t written_locals; // a bit for each of the first variables that some path has stored to
    uint32_t depth;
    uint32_t stack[]; // from the bottom: a bytecode index, or ORIGIN_UNKNOWN where paths differ
} Origins;

// Returns the states by bytecode index, with NULL where no instruction is reached. Copies and casts keep an origin.
Origins **origins_compute(Arena *arena, const Code *code);
