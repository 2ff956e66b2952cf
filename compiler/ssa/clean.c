// graph_clean: brings a graph back to its normal form after it is built or changed.
#include "ssa/passes.h"
#include "ssa/queries.h"

static void detach_landings_of_removed_nodes(const Graph *graph) {
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        Block *block = graph->blocks.items[i];
        Node *last = block->nodes.count ? block->nodes.items[block->nodes.count - 1] : NULL;
        if (last && last->landing && (last->removed || last->replacement)) {
            last->landing = NULL;
            block->successors.count--;
        }
    }
}

typedef struct Visit {
    Block *block;
    uint32_t remaining;
} Visit;

// Keeps the reachable blocks, marked as visited, in reverse postorder.
static void order_blocks(Graph *graph) {
    BlockList *blocks = &graph->blocks;
    g_autofree Visit *stack = g_new(Visit, blocks->count);
    for (uint32_t i = 0; i < blocks->count; i++) {
        blocks->items[i]->visited = i == 0;
    }
    stack[0] = (Visit){blocks->items[0], blocks->items[0]->successors.count};
    uint32_t first = blocks->count;
    for (uint32_t depth = 1; depth > 0;) {
        Visit *top = &stack[depth - 1];
        if (!top->remaining) {
            blocks->items[--first] = top->block;
            depth--;
            continue;
        }
        Block *successor = top->block->successors.items[--top->remaining];
        if (!successor->visited) {
            successor->visited = true;
            stack[depth++] = (Visit){successor, successor->successors.count};
        }
    }
    *blocks = (BlockList){blocks->items + first, blocks->count - first, blocks->count - first};
    for (uint32_t i = 0; i < blocks->count; i++) {
        blocks->items[i]->id = i;
    }
}

static void drop_unreachable_predecessors(Block *block) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        if (!block->predecessors.items[i]->visited) {
            continue;
        }
        for (uint32_t j = 0; j < block->phis.count; j++) {
            block->phis.items[j]->inputs.items[kept] = block->phis.items[j]->inputs.items[i];
        }
        block->predecessors.items[kept++] = block->predecessors.items[i];
    }
    block->predecessors.count = kept;
    for (uint32_t j = 0; j < block->phis.count; j++) {
        block->phis.items[j]->inputs.count = kept;
    }
}

static Node *only_input(const Node *phi) {
    Node *only = NULL;
    for (uint32_t i = 0; i < phi->inputs.count; i++) {
        Node *input = node_input(phi, i);
        if (input != phi && only && input != only) {
            return NULL;
        }
        only = input == phi ? only : input;
    }
    return only;
}

static void replace_needless_phis(const Graph *graph) {
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < graph->blocks.count; i++) {
            const NodeList *phis = &graph->blocks.items[i]->phis;
            for (uint32_t j = 0; j < phis->count; j++) {
                Node *phi = phis->items[j];
                if (!phi->replacement) {
                    phi->replacement = only_input(phi);
                    changed |= phi->replacement != NULL;
                }
            }
        }
    }
}

typedef struct Liveness {
    bool *live;
    GPtrArray *pending;
} Liveness;

static void mark_live(Liveness *liveness, Node *node) {
    if (!liveness->live[node->id]) {
        liveness->live[node->id] = true;
        g_ptr_array_add(liveness->pending, node);
    }
}

static void mark_if_needed(Node *node, void *context) {
    if (!node_has(node, REMOVABLE) && !node->removed && !node->replacement) {
        mark_live(context, node);
    }
}

static void keep_live(NodeList *list, const bool *live) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (live[list->items[i]->id]) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static void remove_dead_nodes(const Graph *graph) {
    g_autofree bool *live = g_new0(bool, graph->node_count);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    Liveness liveness = {live, pending};
    graph_for_each_node(graph, mark_if_needed, &liveness);
    while (pending->len) {
        Node *node = g_ptr_array_steal_index(pending, pending->len - 1);
        for (uint32_t i = 0; i < node->inputs.count; i++) {
            node->inputs.items[i] = node_input(node, i);
            mark_live(&liveness, node->inputs.items[i]);
        }
    }
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        keep_live(&graph->blocks.items[i]->phis, live);
        keep_live(&graph->blocks.items[i]->nodes, live);
    }
}

static void absorb_successors(Graph *graph, Block *block) {
    while (block->end->kind == NODE_JUMP && block->successors.count == 1) {
        Block *next = block->successors.items[0];
        if (next->predecessors.count != 1) {
            return;
        }
        block->cold |= next->cold;
        block_move_nodes(graph, next, 0, block);
    }
}

static Block *common_dominator(Block *left, Block *right) {
    while (left != right) {
        if (left->id > right->id) {
            left = left->dominator;
        } else {
            right = right->dominator;
        }
    }
    return left;
}

// Cooper, Harvey and Kennedy's iteration.
static void find_dominators(const Graph *graph) {
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        graph->blocks.items[i]->dominator = i ? NULL : graph->blocks.items[0];
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 1; i < graph->blocks.count; i++) {
            Block *block = graph->blocks.items[i];
            Block *dominator = NULL;
            for (uint32_t j = 0; j < block->predecessors.count; j++) {
                Block *predecessor = block->predecessors.items[j];
                if (predecessor->dominator) {
                    dominator = dominator ? common_dominator(dominator, predecessor) : predecessor;
                }
            }
            changed |= dominator != block->dominator;
            block->dominator = dominator;
        }
    }
}

void graph_clean(Graph *graph) {
    detach_landings_of_removed_nodes(graph);
    order_blocks(graph);
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        drop_unreachable_predecessors(graph->blocks.items[i]);
    }
    replace_needless_phis(graph);
    remove_dead_nodes(graph);
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        absorb_successors(graph, graph->blocks.items[i]);
    }
    order_blocks(graph);
    find_dominators(graph);
}
