// graph_predicate_loops. Tests before a loop prove that its null and bounds checks will pass on every turn. If one
// fails, a copy of the loop that still has its checks runs instead.
#include "ssa/invariants.h"
#include "ssa/passes.h"
#include "ssa/queries.h"

enum { LARGEST_QUIET_LOOP = 80, LARGEST_LOOP = 600 }; // in nodes

#define FEWEST_TURNS 3
#define OFTEN 0.3    // of a loop's turns
#define FAILING 0.02 // the share of entries that is expected to take the copy

typedef struct Predication {
    Graph *graph;
    const Invariants *invariants;
    GPtrArray *checks; // that the tests will cover
    bool covers_ranges;
    unsigned size;
    bool calls;
    Block *block; // where tests go
    Block *failed;
    GHashTable *non_null;
    Node *first; // the counter's values, as longs
    Node *last;
} Predication;

// A check that only some turns make is likely to be guarded by a test that these know nothing of.
static bool is_in_range_test(const Predication *predication, const Node *check) {
    const Invariants *invariants = predication->invariants;
    const Counter *counter = &invariants->counter;
    Node *index = node_input(check, 0);
    bool every_turn = block_dominates(check->block, invariants->loop->latch);
    return counter->phi && block_dominates(counter->body, check->block) &&
           (every_turn ? is_linear(invariants, index) : index == counter->phi);
}

static void choose_check(Node *node, void *context) {
    Predication *predication = context;
    const Invariants *invariants = predication->invariants;
    predication->size++;
    if (node->block->cold || node->block->frequency < OFTEN * invariants->loop->header->frequency) {
        return;
    }
    predication->calls |= node->kind == NODE_CALL || node->kind == NODE_CALL_SELECTED;
    if (node->kind == NODE_CHECK_NULL && is_invariant(invariants, node_input(node, 0))) {
        g_ptr_array_add(predication->checks, node);
    } else if (node->kind == NODE_CHECK_BOUNDS && is_invariant(invariants, node_input(node, 1))) {
        bool in_range = is_in_range_test(predication, node);
        predication->covers_ranges |= in_range;
        if (in_range ||
            (block_dominates(node->block, invariants->loop->latch) && is_invariant(invariants, node_input(node, 0)))) {
            g_ptr_array_add(predication->checks, node);
        }
    }
}

static Node *append(const Predication *predication, NodeKind kind, Type type, Node *left, Node *right) {
    return insert_node(predication->graph, (Point){predication->block, NULL}, kind, type, left, right);
}

static Node *compute(const Predication *predication, Opcode opcode, Node *left, Node *right) {
    Node *node = append(predication, NODE_ARITHMETIC, TYPE_LONG, left, right);
    node->opcode = opcode;
    return node;
}

static Node *long_number(const Predication *predication, int64_t value) {
    return graph_number(predication->graph, TYPE_LONG, value);
}

static void require(Predication *predication, Node *left, Condition condition, Node *right) {
    Graph *graph = predication->graph;
    Block *from = predication->block;
    Node *test = append(predication, NODE_COMPARE, TYPE_BOOL, left, right);
    test->condition = condition;
    block_end_with(graph, from, NODE_BRANCH);
    node_list_add(graph, &from->end->inputs, test);
    from->end->weighed = true;
    predication->block = graph_new_block(graph);
    predication->block->frequency = from->frequency;
    graph_add_edge(graph, from, predication->block);
    graph_add_edge(graph, from, predication->failed);
}

static void require_non_null(Predication *predication, Node *object) {
    if (!object->non_null && object->kind != NODE_STATICS && g_hash_table_add(predication->non_null, object)) {
        require(predication, object, NOT_EQUAL, graph_zero(predication->graph, TYPE_REF));
    }
}

static void require_index(Predication *predication, Node *long_index, Node *length) {
    require(predication, long_index, GREATER_OR_EQUAL, long_number(predication, 0));
    require(predication, long_index, LESS, compute(predication, OP_I2L, length, NULL));
}

// Moves an invariant out of the loop.
static Node *hoist(Predication *predication, Node *node) {
    node = node_current(node);
    if (!loop_holds(predication->invariants->loop, node->block)) {
        return node;
    }
    Node *copy = graph_copy_node(predication->graph, node);
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        copy->inputs.items[i] = hoist(predication, node->inputs.items[i]);
    }
    if (node->kind != NODE_ARITHMETIC) {
        require_non_null(predication, copy->inputs.items[0]);
    }
    if (node->kind == NODE_LOAD_ELEMENT) {
        require_index(predication, compute(predication, OP_I2L, copy->inputs.items[1], NULL),
                      append(predication, NODE_LENGTH, TYPE_INT, copy->inputs.items[0], NULL));
    }
    copy->block = predication->block;
    node_list_add(predication->graph, &predication->block->nodes, copy);
    node->replacement = copy;
    return copy;
}

// A linear or invariant value, without overflow, for one value of the counter.
static Node *value_at(Predication *predication, Node *node, Node *counter) {
    if (node == predication->invariants->counter.phi) {
        return counter;
    }
    if (is_invariant(predication->invariants, node)) {
        return compute(predication, OP_I2L, hoist(predication, node), NULL);
    }
    Node *left = value_at(predication, node_input(node, 0), counter);
    Node *right = node->opcode == OP_ISHL ? node_input(node, 1) : value_at(predication, node_input(node, 1), counter);
    return compute(predication, node->opcode + (OP_LADD - OP_IADD), left, right);
}

// The loop runs at least once, and neither the counter nor the sum that it tests wraps around.
static void find_range(Predication *predication) {
    const Counter *counter = &predication->invariants->counter;
    bool ascends = counter->condition == LESS || counter->condition == LESS_OR_EQUAL;
    int64_t strictness = counter->condition == LESS ? 1 : -(counter->condition == GREATER);
    Node *first = value_at(predication, node_input(counter->phi, !predication->invariants->loop->back_edge), NULL);
    Node *step = value_at(predication, counter->step, NULL);
    Node *bound = compute(predication, OP_LSUB, value_at(predication, counter->limit, NULL),
                          long_number(predication, counter->offset + strictness));
    require(predication, step, ascends ? GREATER : LESS, long_number(predication, 0));
    require(predication, first, ascends ? LESS_OR_EQUAL : GREATER_OR_EQUAL, bound);
    Node *overshoot = compute(predication, OP_LREM, compute(predication, OP_LSUB, bound, first), step);
    predication->first = first;
    predication->last = compute(predication, OP_LSUB, bound, overshoot);
    Node *after = compute(predication, OP_LADD, predication->last, step);
    require(predication, ascends ? after : first, LESS_OR_EQUAL,
            long_number(predication, INT32_MAX - MAX(counter->offset, 0)));
    require(predication, ascends ? first : after, GREATER_OR_EQUAL,
            long_number(predication, INT32_MIN - MIN(counter->offset, 0)));
}

static void cover_check(Predication *predication, Node *check) {
    Node *subject = node_input(check, 0);
    check->removed = true;
    if (check->kind == NODE_CHECK_NULL) {
        require_non_null(predication, hoist(predication, subject));
        return;
    }
    Node *length = hoist(predication, node_input(check, 1));
    require_index(predication, value_at(predication, subject, predication->first), length);
    if (is_invariant(predication->invariants, subject)) {
        return;
    }
    require_index(predication, value_at(predication, subject, predication->last), length);
    const Block *header = predication->invariants->loop->header;
    if (block_polls(header) && moves_with_counter(predication->invariants, subject)) {
        header->nodes.items[0]->removed = true;
    }
}

static void predicate(Predication *predication) {
    Graph *graph = predication->graph;
    const Loop *loop = predication->invariants->loop;
    Block *before = loop->header->predecessors.items[!loop->back_edge];
    predication->failed = graph_new_block(graph);
    predication->failed->frequency = before->frequency * FAILING;
    loop_copy(graph, loop, predication->failed, FAILING)->predicated = true;
    block_end_with(graph, predication->failed, NODE_JUMP);
    predication->block = before;
    before->successors.count = 0;
    find_range(predication);
    for (guint i = 0; i < predication->checks->len; i++) {
        cover_check(predication, predication->checks->pdata[i]);
    }
    block_end_with(graph, predication->block, NODE_JUMP);
    block_list_add(graph, &predication->block->successors, loop->header);
    loop->header->predecessors.items[!loop->back_edge] = predication->block;
    graph_clean(graph);
}

static bool try_loop(Graph *graph, const Loop *loop) {
    const Block *before = loop->header->predecessors.items[!loop->back_edge];
    if (loop->header->cold || loop->header->frequency < FEWEST_TURNS * before->frequency) {
        return false;
    }
    Invariants invariants = invariants_find(graph, loop);
    g_autoptr(GPtrArray) checks = g_ptr_array_new();
    g_autoptr(GHashTable) non_null = g_hash_table_new(NULL, NULL);
    Predication predication = {graph, &invariants, checks, .non_null = non_null};
    for (uint32_t i = 0; i < loop->blocks.count; i++) {
        block_for_each_node(loop->blocks.items[i], choose_check, &predication);
    }
    bool repays = predication.covers_ranges && !predication.calls &&
                  predication.size <= (graph->heat < HEAT_LIKELY ? LARGEST_QUIET_LOOP : LARGEST_LOOP);
    if (repays) {
        predicate(&predication);
    }
    invariants_clear(&invariants);
    return repays;
}

void graph_predicate_loops(Graph *graph) {
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        Block *header = graph->blocks.items[i];
        Loop loop;
        if (!header->predicated && loop_find(graph, header, &loop)) {
            header->predicated = true;
            i = try_loop(graph, &loop) ? 0 : i;
        }
    }
}
