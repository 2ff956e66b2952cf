// The innermost loops of a clean graph.
#pragma once

#include "ssa/graph.h"

// One with a single way in and a single way back.
typedef struct Loop {
    Block *header;
    Block *latch;
    uint32_t back_edge; // the latch's index among the header's predecessors
    BlockList blocks;
    bool *holds; // by block id, for the blocks that there were when it was found
    uint32_t known_blocks;
} Loop;

// Returns false unless `header` starts such a loop. The result lives in the graph's arena.
bool loop_find(Graph *graph, Block *header, Loop *loop);

static inline bool loop_holds(const Loop *loop, const Block *block) {
    return block && block->id < loop->known_blocks && loop->holds[block->id];
}

// Makes a second loop that `entry` leads to and that leaves by the same exits, and returns its header. Its blocks run
// `share` times as often. The graph needs cleaning afterwards.
Block *loop_copy(Graph *graph, const Loop *loop, Block *entry, double share);
