// Finds the instruction that made an operand, looking through local variables, copies on the stack and branches.
//
// Unlike classfile/origins.h, which follows what a person sees in the source, this finds only what is certain.
#pragma once

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

typedef struct Producers Producers;

// The code need not have been verified. Returns NULL if its stack is inconsistent or its frames are huge.
const Producers *producers_compute(Arena *arena, const Code *code);

// The instruction that pushed the operand of `user` that has `slots_above` slots above it. It is a NOP unless that is
// the same one on every path.
Instruction producers_find(const Producers *producers, const Instruction *user, unsigned slots_above);
