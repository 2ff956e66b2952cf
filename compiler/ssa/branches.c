// Translates conditional branches and switches.
#include "ssa/builder.h"

typedef struct Test {
    Node *condition;
    bool taken_when;
} Test;

static Condition negate(Condition condition) {
    return (Condition)(condition ^ 1U);
}

// Tests a three-way comparison's operands directly. A floating-point one gives -1 or 1 for NaN.
static Test test_comparison(Builder *builder, Condition condition, const Node *comparison) {
    Opcode opcode = comparison->opcode;
    bool nan_is_less = opcode == OP_FCMPL || opcode == OP_DCMPL;
    bool nan_is_greater = opcode == OP_FCMPG || opcode == OP_DCMPG;
    bool taken_for_nan = (nan_is_less && (condition == LESS || condition == LESS_OR_EQUAL)) ||
                         (nan_is_greater && (condition == GREATER || condition == GREATER_OR_EQUAL));
    Condition tested = taken_for_nan ? negate(condition) : condition;
    return (Test){build_compare(builder, tested, node_input(comparison, 0), node_input(comparison, 1)), !taken_for_nan};
}

static Test test_against_zero(Builder *builder, Condition condition) {
    Node *value = scope_pop(builder, TYPE_INT);
    if (value->kind == NODE_WIDEN && condition <= NOT_EQUAL) {
        return (Test){node_input(value, 0), condition == NOT_EQUAL};
    }
    if (value->kind == NODE_ARITHMETIC && value->opcode >= OP_LCMP) {
        return test_comparison(builder, condition, value);
    }
    return (Test){build_compare(builder, condition, value, builder_int(builder, 0)), true};
}

static Test test_for(Builder *builder, Opcode opcode) {
    if (opcode <= OP_IFLE) {
        return test_against_zero(builder, (Condition)(opcode - OP_IFEQ));
    }
    Type type = opcode <= OP_IF_ICMPLE ? TYPE_INT : TYPE_REF;
    bool against_null = opcode >= OP_IFNULL;
    Node *right = against_null ? graph_zero(builder->graph, TYPE_REF) : scope_pop(builder, type);
    Node *left = scope_pop(builder, type);
    Opcode first = type == TYPE_INT ? OP_IF_ICMPEQ : OP_IF_ACMPEQ;
    return (Test){build_compare(builder, (Condition)(opcode - (against_null ? OP_IFNULL : first)), left, right), true};
}

static void take_edge(Builder *builder, uint32_t target) {
    count_edge(builder, target);
    build_goto(builder, target);
}

void build_conditional(Builder *builder, const Instruction *instruction) {
    Test test = test_for(builder, instruction->opcode);
    const Block *from = builder->block;
    Path falls_through = builder_branch(builder, test.condition, test.taken_when);
    if (from->end) {
        uint32_t targets[2];
        targets[!test.taken_when] = instruction->target;
        targets[test.taken_when] = instruction->next;
        weigh_successors(builder, from, targets);
    }
    take_edge(builder, instruction->target);
    builder_resume(builder, falls_through);
    count_edge(builder, instruction->next);
}

static uint32_t successor_index(GPtrArray *targets, uint32_t bci) {
    guint index = targets->len;
    if (!g_ptr_array_find(targets, GUINT_TO_POINTER(bci), &index)) {
        g_ptr_array_add(targets, GUINT_TO_POINTER(bci));
    }
    return index;
}

void build_switch(Builder *builder, const Instruction *instruction) {
    Graph *graph = builder->graph;
    Node *key = scope_pop(builder, TYPE_INT);
    if (key->kind == NODE_NUMBER) {
        take_edge(builder, bytecode_switch_target(instruction, (int32_t)key->bits));
        return;
    }
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    successor_index(targets, instruction->target);
    Cases *cases = arena_allocate(&graph->arena, sizeof(Cases) + instruction->case_count * sizeof(SwitchCase));
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        SwitchCase item = bytecode_switch_case(instruction, i);
        if (item.target != instruction->target) {
            cases->items[cases->count++] = (SwitchCase){item.key, successor_index(targets, item.target)};
        }
    }
    Block *from = builder->block;
    Node *end = MAKE(builder, NODE_SWITCH, TYPE_VOID, key);
    end->cases = cases;
    builder_end(builder, end);
    g_autofree uint32_t *starts = g_new(uint32_t, targets->len);
    for (guint i = 0; i < targets->len; i++) {
        starts[i] = GPOINTER_TO_UINT(targets->pdata[i]);
        graph_add_edge(graph, from, graph_new_block(graph));
        from->successors.items[i]->cold = from->cold;
    }
    weigh_successors(builder, from, starts);
    for (guint i = 0; i < targets->len; i++) {
        builder->block = from->successors.items[i];
        take_edge(builder, starts[i]);
    }
}
