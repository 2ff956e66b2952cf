// Drives a forward analysis of a method's bytecode to its fixed point. The analysis owns the states: one as each
// instruction starts, and one that it works on.
#pragma once

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

typedef struct Dataflow Dataflow;
struct Dataflow {
    const Code *code; // without subroutines
    // Makes the working state the one before the instruction, with only an exception on the stack.
    void (*raise)(Dataflow *flow, uint32_t bci, const ExceptionHandler *handler);
    // Makes the working state the one after the instruction.
    void (*execute)(Dataflow *flow, const Instruction *instruction);
    // Merges the working state into the one at `bci`, or copies it there if it is the first. True if that changed.
    bool (*merge)(Dataflow *flow, uint32_t bci, bool is_first);
};

// The working state must be the one on entry to the method.
void dataflow_run(Dataflow *flow, Arena *scratch);
