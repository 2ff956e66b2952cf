// graph_thin_safepoints. A poll keeps LLVM from vectorising, so a loop goes without one when each turn uses another
// element of an array: it then ends in about the time that a collection would take to copy that array.
#include "findings/findings.h"
#include "ssa/invariants.h"
#include "ssa/passes.h"
#include "ssa/queries.h"

static bool steps_through_array(const Invariants *invariants, const Block *block) {
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        const Node *node = block->nodes.items[i];
        if (node->kind == NODE_CHECK_BOUNDS && !node->landing && moves_steadily(invariants, node_input(node, 0))) {
            return true;
        }
    }
    return false;
}

static bool walks_an_array(Graph *graph, const Loop *loop) {
    Invariants invariants = invariants_find(graph, loop);
    bool walks = false;
    for (const Block *block = loop->latch; !walks && loop_holds(loop, block); block = block->dominator) {
        walks = steps_through_array(&invariants, block);
    }
    invariants_clear(&invariants);
    return walks;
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
        if (block_polls(block) && loop_find(graph, block, &loop) && walks_an_array(graph, &loop)) {
            block->nodes.items[0]->removed = true;
        }
    }
    graph_clean(graph);
}
