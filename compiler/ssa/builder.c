// Adds nodes and edges to the graph under construction.
#include "ssa/builder.h"

#include "base/fatal.h"

void builder_abandon(Builder *builder) {
    longjmp(builder->abandoned, 1);
}

Node *builder_node(Builder *builder, NodeKind kind, Type type, Node *const *inputs, uint32_t count) {
    Node *node = graph_new_node(builder->graph, kind, type);
    node->inputs = (NodeList){(Node **)arena_copy(&builder->graph->arena, (const void *)inputs, count * sizeof(Node *)),
                              count, count};
    return node;
}

const Position *builder_position(Builder *builder) {
    const Scope *scope = builder->scope;
    Position position = {scope->method, scope->bci, scope->call, 0};
    return arena_copy(&builder->graph->arena, &position, sizeof position);
}

void builder_learn(Builder *builder, Fact fact) {
    builder->facts = facts_add(builder->graph, builder->facts, fact);
}

static void place(const Builder *builder, Node *node) {
    const Scope *scope = builder->scope;
    node->block = builder->block;
    node->has_handler = scope && (scope_catches(scope) || (scope->flow_block && scope->flow_block->covered));
}

static bool concerns_other_threads(const Node *node) {
    return node->kind == NODE_POLL || node->kind == NODE_MONITOR_ENTER || node->kind == NODE_MONITOR_EXIT;
}

Node *builder_append(Builder *builder, Node *node) {
    if (builder->program->target->bare_metal && concerns_other_threads(node)) {
        return node;
    }
    place(builder, node);
    node_list_add(builder->graph, &builder->block->nodes, node);
    if (!node->position && (node_has(node, THROWS | COLLECTS) || builder->program->debug_info)) {
        node->position = builder_position(builder);
    }
    if (node_has(node, CLOBBERS)) {
        builder_learn(builder, (Fact){.kind = FACT_CLOBBERED});
    }
    if (node_has(node, THROWS) && scope_catches(builder->scope)) {
        build_landing(builder, node);
    }
    return node;
}

void builder_end(Builder *builder, Node *end) {
    place(builder, end);
    end->position = builder->program->debug_info && builder->scope ? builder_position(builder) : end->position;
    builder->block->end = end;
    builder->block = NULL;
}

bool builder_is_cold(const Builder *builder) {
    return builder->block->cold;
}

Node *builder_int(Builder *builder, int32_t value) {
    return graph_number(builder->graph, TYPE_INT, value);
}

Class *builder_library_class(Builder *builder, const char *name) {
    Failure failure;
    Class *class = class_load(builder->program->boot_loader, name, &failure);
    if (!class) {
        fatal("the JDK lacks %s", name);
    }
    return class;
}

static const Fact *learn_outcome(Builder *builder, const Node *condition, bool holds) {
    Graph *graph = builder->graph;
    const Fact *facts = builder->facts;
    if (condition->kind != NODE_INSTANCE_OF && condition->kind != NODE_COMPARE) {
        return facts;
    }
    Node *subject = node_input(condition, 0);
    if (condition->kind == NODE_INSTANCE_OF) {
        if (!holds) {
            return facts;
        }
        facts = facts_add(graph, facts, (Fact){.kind = FACT_INSTANCE, .subject = subject, .key = condition->class});
        return facts_add(graph, facts, (Fact){.kind = FACT_NON_NULL, .subject = subject});
    }
    const Node *other = node_input(condition, 1);
    bool equal = (condition->condition == EQUAL) == holds;
    if (other->kind == NODE_NULL && !equal) {
        return facts_add(graph, facts, (Fact){.kind = FACT_NON_NULL, .subject = subject});
    }
    if (subject->kind == NODE_CLASS_OF && other->kind == NODE_CLASS && equal) {
        return facts_add(graph, facts,
                         (Fact){.kind = FACT_EXACT, .subject = node_input(subject, 0), .key = other->class});
    }
    return facts;
}

Path builder_branch(Builder *builder, Node *condition, bool expected) {
    Block *from = builder->block;
    Path paths[2] = {{NULL, builder->facts}, {NULL, builder->facts}};
    if (condition->kind == NODE_NUMBER) {
        paths[condition->bits != 0].block = from;
    } else {
        for (int holds = 1; holds >= 0; holds--) {
            paths[holds] = (Path){graph_new_block(builder->graph), learn_outcome(builder, condition, holds)};
            paths[holds].block->cold = from->cold;
            paths[holds].block->frequency = from->frequency / 2;
            graph_add_edge(builder->graph, from, paths[holds].block);
        }
        builder_end(builder, MAKE(builder, NODE_BRANCH, TYPE_VOID, condition));
    }
    builder_resume(builder, paths[expected]);
    return paths[!expected];
}

bool builder_resume(Builder *builder, Path path) {
    builder->block = path.block;
    builder->facts = path.facts;
    return path.block != NULL;
}

static void merge_value(Graph *graph, Join *join, uint32_t index, Node *value) {
    Node *old = join->values[index];
    if (!old) {
        return;
    }
    bool compatible = value && value->type == old->type;
    if (old->kind == NODE_PHI && old->block == join->block) {
        node_list_add(graph, &old->inputs, compatible ? value : graph_constant(graph, NODE_UNDEFINED, old->type, NULL));
        return;
    }
    if (join->entered || old == value) {
        return;
    }
    join->values[index] = NULL;
    if (compatible) {
        Node *phi = graph_new_node(graph, NODE_PHI, old->type);
        phi->block = join->block;
        for (uint32_t i = 0; i < join->block->predecessors.count; i++) {
            node_list_add(graph, &phi->inputs, old);
        }
        node_list_add(graph, &phi->inputs, value);
        node_list_add(graph, &join->block->phis, phi);
        join->values[index] = phi;
    }
}

void join_add(Builder *builder, Join *join, Node *const *values, uint32_t count) {
    Graph *graph = builder->graph;
    if (!builder->block) {
        return;
    }
    if (!join->block) {
        *join = (Join){.block = graph_new_block(graph), .count = count, .facts = builder->facts};
        join->values = (Node **)arena_copy(&graph->arena, (const void *)values, count * sizeof(Node *));
        join->block->cold = true;
    } else if (count != join->count) {
        builder_abandon(builder);
    } else {
        for (uint32_t i = 0; i < count; i++) {
            merge_value(graph, join, i, values[i]);
        }
        join->facts = facts_common(join->facts, builder->facts, &join->clobbered);
    }
    if (!join->entered) {
        join->block->cold &= builder->block->cold;
        join->block->frequency += builder->block->frequency;
    }
    graph_add_edge(graph, builder->block, join->block);
    builder_end(builder, graph_new_node(graph, NODE_JUMP, TYPE_VOID));
}

bool join_enter(Builder *builder, Join *join) {
    if (!builder_resume(builder, (Path){join->block, join->facts})) {
        return false;
    }
    join->entered = true;
    if (join->clobbered) {
        builder_learn(builder, (Fact){.kind = FACT_CLOBBERED});
    }
    for (uint32_t i = 0; i < join->block->phis.count; i++) {
        phi_infer_type(join->block->phis.items[i]);
    }
    return true;
}
