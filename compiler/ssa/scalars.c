// graph_replace_scalars. An object escapes unless it is only ever the base of an access, a check or a lock.
#include "ssa/passes.h"
#include "ssa/types.h"

typedef struct Candidate {
    NodeList uses;
    bool escapes;
} Candidate;

typedef struct Search {
    Graph *graph;
    Candidate *candidates; // by node id
} Search;

// The value of one field of one object, at the start of each block.
typedef struct Variable {
    Graph *graph;
    const Node *object;
    const Field *field;
    Type type;
    Node **at_start;
} Variable;

static bool keeps_private(const Node *user, uint32_t input, Node *object) {
    switch (user->kind) {
    case NODE_LOAD_FIELD:
    case NODE_STORE_FIELD:
    case NODE_CHECK_NULL:
    case NODE_CLASS_OF:
    case NODE_INSTANCE_OF:
    case NODE_MONITOR_ENTER:
    case NODE_MONITOR_EXIT:
        return input == 0;
    case NODE_CHECK_CAST:
    case NODE_CHECK_INTERFACE:
        return type_is_subtype(node_type(object), user->class) == YES;
    case NODE_COMPARE:
        return input == 0 && node_input(user, 1)->kind == NODE_NULL;
    default:
        return false;
    }
}

static void note_uses(Node *user, void *context) {
    const Search *search = context;
    for (uint32_t i = 0; i < user->inputs.count; i++) {
        Node *object = node_input(user, i);
        if (object->kind == NODE_NEW) {
            Candidate *candidate = &search->candidates[object->id];
            candidate->escapes |= !keeps_private(user, i, object);
            node_list_add(search->graph, &candidate->uses, user);
        }
    }
}

static Node *value_at_start(const Variable *variable, Block *block);

// `limit` is a node of the block, or NULL for its end.
static Node *value_before(const Variable *variable, Block *block, const Node *limit) {
    Node *value = NULL;
    for (uint32_t i = 0; i < block->nodes.count && block->nodes.items[i] != limit; i++) {
        const Node *node = block->nodes.items[i];
        if (node == variable->object) {
            value = graph_zero(variable->graph, variable->type);
        } else if (node->kind == NODE_STORE_FIELD && node->field == variable->field &&
                   node->inputs.items[0] == variable->object) {
            value = node->inputs.items[1];
        }
    }
    return value ? value : value_at_start(variable, block);
}

static Node *value_at_start(const Variable *variable, Block *block) {
    Node **known = &variable->at_start[block->id];
    if (*known) {
        return *known;
    }
    if (block->predecessors.count == 1) {
        *known = value_before(variable, block->predecessors.items[0], NULL);
        return *known;
    }
    Node *phi = graph_new_node(variable->graph, NODE_PHI, variable->type);
    phi->block = block;
    *known = phi;
    node_list_add(variable->graph, &block->phis, phi);
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        node_list_add(variable->graph, &phi->inputs, value_before(variable, block->predecessors.items[i], NULL));
    }
    return phi;
}

static void replace_loads(Graph *graph, const Node *object, const NodeList *uses, const Node *first_load) {
    g_autofree Node **at_start = g_new0(Node *, graph->blocks.count);
    Variable variable = {graph, object, first_load->field, first_load->type, at_start};
    for (uint32_t i = 0; i < uses->count; i++) {
        Node *use = uses->items[i];
        if (use->kind == NODE_LOAD_FIELD && use->field == variable.field) {
            use->replacement = value_before(&variable, use->block, use);
        }
    }
}

static void dissolve(Graph *graph, Node *object, const NodeList *uses) {
    object->removed = true;
    for (uint32_t i = 0; i < uses->count; i++) {
        Node *use = uses->items[i];
        if (use->kind == NODE_LOAD_FIELD) {
            if (!use->replacement) {
                replace_loads(graph, object, uses, use);
            }
        } else if (use->kind == NODE_CLASS_OF) {
            use->replacement = graph_constant(graph, NODE_CLASS, TYPE_POINTER, object->class);
        } else if (use->kind == NODE_INSTANCE_OF) {
            use->replacement = graph_number(graph, TYPE_BOOL, class_is_subtype(object->class, use->class));
        } else if (use->kind == NODE_COMPARE) {
            use->replacement = graph_number(graph, TYPE_BOOL, use->condition == NOT_EQUAL);
        } else {
            use->removed = true;
        }
    }
}

bool graph_replace_scalars(Graph *graph) {
    g_autofree Candidate *candidates = g_new0(Candidate, graph->node_count);
    graph_for_each_node(graph, note_uses, &(Search){graph, candidates});
    bool changed = false;
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        const NodeList *nodes = &graph->blocks.items[i]->nodes;
        for (uint32_t j = 0; j < nodes->count; j++) {
            Node *node = nodes->items[j];
            if (node->kind == NODE_NEW && !candidates[node->id].escapes && node->class->strength == STRENGTH_NONE) {
                dissolve(graph, node, &candidates[node->id].uses);
                changed = true;
            }
        }
    }
    if (changed) {
        graph_clean(graph);
    }
    return changed;
}
