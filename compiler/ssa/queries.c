#include "ssa/queries.h"

void block_for_each_node(const Block *block, void (*visit)(Node *node, void *context), void *context) {
    for (uint32_t i = 0; i < block->phis.count; i++) {
        visit(block->phis.items[i], context);
    }
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        visit(block->nodes.items[i], context);
    }
    visit(block->end, context);
}

void graph_for_each_node(const Graph *graph, void (*visit)(Node *node, void *context), void *context) {
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        block_for_each_node(graph->blocks.items[i], visit, context);
    }
}

typedef struct KindSearch {
    NodeKind kind;
    bool found;
} KindSearch;

static void look_for_kind(Node *node, void *context) {
    KindSearch *search = context;
    search->found |= node->kind == search->kind;
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        search->found |= node_input(node, i)->kind == search->kind;
    }
}

bool graph_uses_kind(const Graph *graph, NodeKind kind) {
    KindSearch search = {kind, false};
    graph_for_each_node(graph, look_for_kind, &search);
    return search.found;
}

bool block_is_loop_header(const Block *block) {
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        if (block->predecessors.items[i]->id >= block->id) {
            return true;
        }
    }
    return false;
}

bool block_polls(const Block *block) {
    return block->nodes.count && block->nodes.items[0]->kind == NODE_POLL;
}

bool allocation_is_short(const Node *allocation, int32_t longest) {
    const Node *length = node_input(allocation, 0);
    return length->kind == NODE_NUMBER && length->bits >= 0 && length->bits <= longest;
}

LoopCounts graph_count_loops(const Graph *graph) {
    LoopCounts counts = {0};
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        if (block_is_loop_header(graph->blocks.items[i])) {
            counts.all++;
            counts.without_poll += !block_polls(graph->blocks.items[i]);
        }
    }
    return counts;
}

bool block_dominates(const Block *dominator, const Block *block) {
    while (block->id > dominator->id) {
        block = block->dominator;
    }
    return block == dominator;
}
