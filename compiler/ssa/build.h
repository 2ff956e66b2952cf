// Turns bytecode into SSA form, inlining and folding as it goes.
#pragma once

#include "program.h"
#include "ssa/graph.h"

// Returns a clean graph, or NULL for a method that is left to the interpreter: its bytecode is inconsistent, or it
// needs linking at run time.
Graph *graph_build(const Program *program, Method *method);

// Whether the method may be compiled or inlined at all.
bool method_is_compilable(const Program *program, const Method *method);

// Whether compiled code always calls a C function in the method's place, so that only the interpreter calls its code.
bool method_is_leaf(const Program *program, const Method *method);
