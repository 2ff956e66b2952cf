// graph_thin_safepoints. A poll keeps LLVM from vectorising, so a loop goes without one when each turn uses another
// element of an array: it then ends in about the time that a collection would take to copy that array.
#include "findings/findings.h"
#include "ssa/loops.h"
#include "ssa/passes.h"
#include "ssa/queries.h"

enum { MOST_INDEX_DEPTH = 4, LARGEST_STEP = 1 << 16 };

static bool is_invariant(const Loop *loop, const Node *node, int depth) {
    if (!loop_holds(loop, node->block)) {
        return true;
    }
    bool invariant = node->kind == NODE_ARITHMETIC && depth < MOST_INDEX_DEPTH;
    for (uint32_t i = 0; invariant && i < node->inputs.count; i++) {
        invariant = is_invariant(loop, node_input(node, i), depth + 1);
    }
    return invariant;
}

static bool is_small_step(const Node *node) {
    return node->kind == NODE_NUMBER && node->bits != 0 && llabs(node->bits) <= LARGEST_STEP;
}

// Whether `next` is the counter plus a constant that is not zero, perhaps added in several steps.
static bool steps_counter(const Node *next, const Node *counter) {
    int64_t total = 0;
    for (; next != counter; next = node_input(next, 0)) {
        if (next->kind != NODE_ARITHMETIC || (next->opcode != OP_IADD && next->opcode != OP_ISUB) ||
            !is_small_step(node_input(next, 1))) {
            return false;
        }
        total += next->opcode == OP_IADD ? node_input(next, 1)->bits : -node_input(next, 1)->bits;
    }
    return total != 0 && llabs(total) <= LARGEST_STEP;
}

// Whether the index changes by the same small amount on every turn, and so soon leaves any array.
static bool advances(const Loop *loop, const Node *index, int depth) {
    if (index->kind == NODE_PHI) {
        return index->block == loop->header && steps_counter(node_input(index, loop->back_edge), index);
    }
    if (index->kind != NODE_ARITHMETIC || index->inputs.count != 2 || depth >= MOST_INDEX_DEPTH) {
        return false;
    }
    for (uint32_t side = 0; side < 2; side++) {
        const Node *other = node_input(index, 1 - side);
        bool adds = (index->opcode == OP_IADD || index->opcode == OP_ISUB) && is_invariant(loop, other, 0);
        bool scales = index->opcode == OP_IMUL && other->kind == NODE_NUMBER && other->bits > 0 && other->bits <= 8;
        if ((adds || scales) && advances(loop, node_input(index, side), depth + 1)) {
            return true;
        }
    }
    return false;
}

static bool walks_an_array(const Loop *loop) {
    for (const Block *block = loop->latch;; block = block->dominator) {
        for (uint32_t i = 0; i < block->nodes.count; i++) {
            const Node *node = block->nodes.items[i];
            if (node->kind == NODE_CHECK_BOUNDS && !node->landing && advances(loop, node_input(node, 0), 0)) {
                return true;
            }
        }
        if (block == loop->header) {
            return false;
        }
    }
}

static bool serves_failure(Method *method) {
    const Flow *flow = flow_of(method);
    return flow && ((method_is_constructor(method) && class_is_throwable(method->owner)) ||
                    ((const FlowBlock *)flow->blocks->pdata[0])->cold);
}

// A method that only prepares a throw always checks the stack for its calls, so no recursion escapes a check if its
// other callers make none for it.
static bool may_recurse(const Graph *graph) {
    bool is_strict = serves_failure(graph->method);
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        const NodeList *nodes = &graph->blocks.items[i]->nodes;
        for (uint32_t j = 0; j < nodes->count; j++) {
            const Node *node = nodes->items[j];
            if (node->kind == NODE_CALL_SELECTED ||
                (node->kind == NODE_CALL && (is_strict || !serves_failure(node->method)))) {
                return true;
            }
        }
    }
    return false;
}

void graph_thin_safepoints(Graph *graph) {
    if (!may_recurse(graph)) {
        graph->blocks.items[0]->nodes.items[0]->removed = true;
    }
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        Block *block = graph->blocks.items[i];
        Loop loop;
        if (block_polls(block) && loop_find(graph, block, &loop) && walks_an_array(&loop)) {
            block->nodes.items[0]->removed = true;
        }
    }
    graph_clean(graph);
}
