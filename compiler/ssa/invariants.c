#include "ssa/invariants.h"

#include "ssa/queries.h"
#include "ssa/types.h"

enum { MOST_DEPTH = 8 };

static void note_effects(Node *node, void *context) {
    Invariants *invariants = context;
    invariants->clobbers |= node_has(node, CLOBBERS);
    if (node->kind == NODE_STORE_FIELD) {
        g_hash_table_add(invariants->stored_fields, node->field);
    } else if (!node_has(node, REMOVABLE) && node->letter == 'L') {
        invariants->stores_references = true;
    }
}

static void note_type_test(Node *node, void *context) {
    const Invariants *invariants = context;
    if (node->kind == NODE_CLASS_OF || node->kind == NODE_INSTANCE_OF ||
        (node->kind == NODE_CHECK_CAST && loop_holds(invariants->loop, node->block))) {
        g_hash_table_add(invariants->tested, node_input(node, 0));
    }
}

// `owner` is NULL for any array.
static bool has_type_before(const Invariants *invariants, Node *object, const Class *owner) {
    const Class *class = node_type(object).class;
    return !g_hash_table_contains(invariants->tested, object) ||
           (class && (owner ? class_is_subtype(class, owner) : class_is_array(class)));
}

static bool can_move(const Invariants *invariants, const Node *node) {
    switch (node->kind) {
    case NODE_ARITHMETIC:
        return node->opcode < OP_IDIV || node->opcode > OP_DREM ||
               (node_input(node, 1)->kind == NODE_NUMBER && node_input(node, 1)->bits != 0);
    case NODE_LENGTH:
        return has_type_before(invariants, node_input(node, 0), NULL);
    case NODE_LOAD_FIELD:
        return !invariants->clobbers && !g_hash_table_contains(invariants->stored_fields, node->field) &&
               has_type_before(invariants, node_input(node, 0), node->field->owner);
    case NODE_LOAD_ELEMENT:
        return node->letter == 'L' && !invariants->clobbers && !invariants->stores_references &&
               !g_hash_table_contains(invariants->tested, node_input(node, 0));
    default:
        return false;
    }
}

static bool is_invariant_within(const Invariants *invariants, Node *node, int depth) {
    if (!loop_holds(invariants->loop, node->block)) {
        return true;
    }
    bool invariant = depth > 0 && can_move(invariants, node);
    for (uint32_t i = 0; invariant && i < node->inputs.count; i++) {
        invariant = is_invariant_within(invariants, node_input(node, i), depth - 1);
    }
    return invariant;
}

bool is_invariant(const Invariants *invariants, Node *node) {
    return is_invariant_within(invariants, node, MOST_DEPTH);
}

static bool is_operation(const Node *node, Opcode opcode) {
    return node->kind == NODE_ARITHMETIC && node->opcode == opcode;
}

// An int that is a multiple of one of the header's phis, plus an invariant.
typedef struct Multiple {
    const Node *phi; // NULL for any other int
    uint32_t factor; // but for its sign; 0 unless it is a constant
    bool scales_sum; // so that, computed in longs, it could overflow
} Multiple;

static Multiple multiple_in(const Invariants *invariants, Node *node, int depth) {
    if (node->kind == NODE_PHI && node->block == invariants->loop->header) {
        return (Multiple){node, 1, false};
    }
    if (node->kind != NODE_ARITHMETIC || node->inputs.count != 2 || depth == 0) {
        return (Multiple){0};
    }
    uint32_t side = !is_invariant(invariants, node_input(node, 1));
    Node *varying = node_input(node, side);
    Node *other = node_input(node, 1 - side);
    uint32_t constant = other->kind == NODE_NUMBER ? (uint32_t)other->bits : 0;
    bool adds = node->opcode == OP_IADD || node->opcode == OP_ISUB;
    bool shifts = node->opcode == OP_ISHL && side == 0 && constant > 0 && constant < 31;
    if (!(adds || shifts || node->opcode == OP_IMUL) || !is_invariant(invariants, other)) {
        return (Multiple){0};
    }
    Multiple multiple = multiple_in(invariants, varying, depth - 1);
    if (!adds) {
        multiple.factor *= shifts ? 1U << constant : constant;
        multiple.scales_sum |= varying != multiple.phi;
    }
    return multiple;
}

bool is_linear(const Invariants *invariants, Node *node) {
    Multiple multiple = multiple_in(invariants, node, MOST_DEPTH);
    return multiple.phi && multiple.phi == invariants->counter.phi && !multiple.scales_sum;
}

bool moves_with_counter(const Invariants *invariants, Node *node) {
    return multiple_in(invariants, node, MOST_DEPTH).factor != 0;
}

// Takes constants off a sum, and returns what is left.
static Node *without_constants(Node *node, int64_t *total) {
    while ((is_operation(node, OP_IADD) || is_operation(node, OP_ISUB)) && node_input(node, 1)->kind == NODE_NUMBER) {
        *total += node->opcode == OP_IADD ? node_input(node, 1)->bits : -node_input(node, 1)->bits;
        node = node_input(node, 0);
    }
    return node;
}

bool moves_steadily(const Invariants *invariants, Node *node) {
    Multiple multiple = multiple_in(invariants, node, MOST_DEPTH);
    int64_t step = 0;
    return multiple.phi &&
           without_constants(node_input(multiple.phi, invariants->loop->back_edge), &step) == multiple.phi &&
           multiple.factor * (uint32_t)step != 0;
}

static Node *find_step(Graph *graph, const Invariants *invariants, const Node *phi) {
    Node *next = node_input(phi, invariants->loop->back_edge);
    int64_t total = 0;
    if (without_constants(next, &total) == phi) {
        return graph_number(graph, TYPE_INT, total);
    }
    bool adds = is_operation(next, OP_IADD) && node_input(next, 0) == phi;
    return adds && is_invariant(invariants, node_input(next, 1)) ? node_input(next, 1) : NULL;
}

static Counter counter_tested_by(Graph *graph, const Invariants *invariants, const Block *block) {
    const Loop *loop = invariants->loop;
    const Node *test = block->end->kind == NODE_BRANCH ? node_input(block->end, 0) : NULL;
    if (!test || test->kind != NODE_COMPARE || test->condition <= NOT_EQUAL || node_input(test, 0)->type != TYPE_INT) {
        return (Counter){0};
    }
    bool stays_if_false = loop_holds(loop, block->successors.items[1]);
    Counter counter = {.limit = node_input(test, 1),
                       .condition = (Condition)(test->condition ^ stays_if_false),
                       .body = block->successors.items[stays_if_false]};
    const Node *phi = without_constants(node_input(test, 0), &counter.offset);
    if (!loop_holds(loop, block->successors.items[!stays_if_false]) && counter.body != loop->header &&
        counter.body->predecessors.count == 1 && phi->kind == NODE_PHI && phi->block == loop->header &&
        is_invariant(invariants, counter.limit)) {
        counter.step = find_step(graph, invariants, phi);
        counter.phi = counter.step ? phi : NULL;
    }
    return counter;
}

Invariants invariants_find(Graph *graph, const Loop *loop) {
    Invariants invariants = {loop, .stored_fields = g_hash_table_new(NULL, NULL),
                             .tested = g_hash_table_new(NULL, NULL)};
    graph_for_each_node(graph, note_type_test, &invariants);
    for (uint32_t i = 0; i < loop->blocks.count; i++) {
        block_for_each_node(loop->blocks.items[i], note_effects, &invariants);
    }
    for (uint32_t i = 0; i < loop->blocks.count && !invariants.counter.phi; i++) {
        if (block_dominates(loop->blocks.items[i], loop->latch)) {
            invariants.counter = counter_tested_by(graph, &invariants, loop->blocks.items[i]);
        }
    }
    return invariants;
}

void invariants_clear(Invariants *invariants) {
    g_hash_table_unref(invariants->stored_fields);
    g_hash_table_unref(invariants->tested);
}
