// Questions about a clean graph, which its passes and code generation share. None changes it.
#pragma once

#include "ssa/graph.h"

// Whether a node of this kind is in the graph or is an input of one that is.
bool graph_uses_kind(const Graph *graph, NodeKind kind);
bool block_is_loop_header(const Block *block);
bool block_polls(const Block *block);
bool block_dominates(const Block *dominator, const Block *block);

// Whether an array's allocation has a constant length of at most `longest`, and so cannot fail for being negative.
bool allocation_is_short(const Node *allocation, int32_t longest);

typedef struct LoopCounts {
    unsigned all;
    unsigned without_poll;
} LoopCounts;

LoopCounts graph_count_loops(const Graph *graph);

// Visits each block's phis, nodes and end.
void graph_for_each_node(const Graph *graph, void (*visit)(Node *node, void *context), void *context);
void block_for_each_node(const Block *block, void (*visit)(Node *node, void *context), void *context);
