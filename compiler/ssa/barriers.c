// graph_remove_barriers. A store needs no barrier if the value is null or in the image, or if the object is in the
// frame or is an instance that was allocated after the last point that can collect.
#include "ssa/passes.h"

static const Node *newest_at_start(const Block *block, const Node *const *newest_at_end) {
    const Node *newest = NULL;
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        const Block *predecessor = block->predecessors.items[i];
        if (predecessor->id >= block->id || (i > 0 && newest_at_end[predecessor->id] != newest)) {
            return NULL;
        }
        newest = newest_at_end[predecessor->id];
    }
    return newest;
}

static bool never_moves(const Node *value) {
    return value->kind == NODE_NULL || value->kind == NODE_LITERAL || value->kind == NODE_MIRROR;
}

void graph_remove_barriers(Graph *graph) {
    g_autofree const Node **newest_at_end = g_new0(const Node *, graph->blocks.count);
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        const Block *block = graph->blocks.items[i];
        const Node *newest = newest_at_start(block, newest_at_end);
        for (uint32_t j = 0; j < block->nodes.count; j++) {
            Node *node = block->nodes.items[j];
            if (node->kind == NODE_STORE_FIELD || node->kind == NODE_STORE_ELEMENT) {
                const Node *object = node_input(node, 0);
                node->skips_barrier = object == newest || object->kind == NODE_NEW_IN_FRAME ||
                                      never_moves(node_input(node, node->inputs.count - 1));
            } else if (node_has(node, COLLECTS) || node->kind == NODE_CAUGHT) {
                newest = node->kind == NODE_NEW && !node->inputs.count ? node : NULL;
            }
        }
        newest_at_end[i] = newest;
    }
}
