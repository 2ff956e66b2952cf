// graph_replace_scalars, for objects that never escape.
#include "ssa/escapes.h"
#include "ssa/passes.h"

// The value of one field of one object, at the start of each block.
typedef struct Variable {
    Graph *graph;
    const Node *object;
    const Field *field;
    Type type;
    Node **at_start;
} Variable;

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

static void replace_loads(Graph *graph, const Node *object, const GArray *uses, const Node *first_load) {
    g_autofree Node **at_start = g_new0(Node *, graph->blocks.count);
    Variable variable = {graph, object, first_load->field, first_load->type, at_start};
    for (uint32_t i = 0; i < uses->len; i++) {
        Node *use = g_array_index(uses, Use, i).user;
        if (use->kind == NODE_LOAD_FIELD && use->field == variable.field) {
            use->replacement = value_before(&variable, use->block, use);
        }
    }
}

static void dissolve(Graph *graph, Node *object, const GArray *uses) {
    object->removed = true;
    for (uint32_t i = 0; i < uses->len; i++) {
        Node *use = g_array_index(uses, Use, i).user;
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

static bool escapes(const Web *web) {
    for (guint i = 0; i < web->uses->len; i++) {
        if (g_array_index(web->uses, Use, i).escapes) {
            return true;
        }
    }
    return false;
}

bool graph_replace_scalars(Graph *graph) {
    g_autoptr(GPtrArray) webs = webs_find(graph, false);
    bool changed = false;
    for (guint i = 0; i < webs->len; i++) {
        const Web *web = webs->pdata[i];
        if (!escapes(web)) {
            dissolve(graph, web->members.items[0], web->uses);
            changed = true;
        }
    }
    if (changed) {
        graph_clean(graph);
    }
    return changed;
}
