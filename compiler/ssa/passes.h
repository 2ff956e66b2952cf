// The passes over a built graph. Each takes a clean graph and leaves it clean.
#pragma once

#include "program.h"
#include "ssa/graph.h"

// Runs all the passes that the program's optimisation level asks for.
void graph_optimize(const Program *program, Graph *graph);

// Applies replacements and removals; drops unreachable blocks, needless phis and unused values; joins blocks that
// always follow each other; orders the blocks and finds their dominators.
void graph_clean(Graph *graph);

// Keeps the fields of objects that never escape in SSA values, and drops the objects and their locking.
bool graph_replace_scalars(Graph *graph);
bool graph_split_arrays(Graph *graph); // the same for short arrays

// These prepare for graph_replace_scalars: the first moves allocations to the rarer places where they escape, and the
// second takes apart objects that meet at phis.
bool graph_delay_allocations(Graph *graph);
bool graph_split_merges(Graph *graph);

// Gives an object a place in the frame if it is gone when the method returns.
void graph_allocate_in_frame(const Program *program, Graph *graph);

// The bytes that an allocation takes in a frame, or 0 if it cannot be in one.
uint32_t allocation_size(const Node *allocation);

// Drops polls from loops that an array's length bounds, and the stack check from methods that cannot recurse.
void graph_thin_safepoints(Graph *graph);

// Takes null and bounds checks out of counted loops.
void graph_predicate_loops(Graph *graph);

// Marks the stores that cannot put a young object into an old one.
void graph_remove_barriers(Graph *graph);

// The graph as text, for tests and debugging. The caller frees it.
char *graph_dump(const Graph *graph);
