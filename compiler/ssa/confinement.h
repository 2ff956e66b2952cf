// Whether an object stays within a method and the methods that it calls, and is only used there as an object in a
// frame can be: see stack/frame_objects.h.
#pragma once

#include "program.h"
#include "ssa/graph.h"

// `allocation` is a node of the clean graph. This builds the graphs of the callees that get the object.
bool allocation_is_confined(const Program *program, const Graph *graph, const Node *allocation);
