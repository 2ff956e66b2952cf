// What an instruction does to the operand stack, counted in slots.
#pragma once

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

enum { STACK_EFFECT_MOST_COPIES = 6 };

typedef struct StackEffect {
    unsigned pops;
    char result; // the type letter of the value that it pushes, or V
    // What the DUP family and SWAP push, from the bottom: for each slot the digit of a popped one, 0 being the top.
    const char *copies;
} StackEffect;

// Not for JSR.
StackEffect stack_effect(const ConstantPool *pool, const Instruction *instruction);
