// graph_split_arrays. It recasts an array whose elements are only ever named by constants, as those of a variable-arity
// call often are, as an object with a field for each, which scalar replacement then takes apart.
#include "ssa/passes.h"
#include "ssa/queries.h"

enum { LONGEST = 16 };

// A store into an array of a narrower type truncates, which one into a field does not.
static bool is_candidate(const Node *node) {
    return node->kind == NODE_NEW_ARRAY && strchr("IJFDL[", node->class->name[1]) && allocation_is_short(node, LONGEST);
}

static bool names_element(const Node *user, uint32_t input) {
    if (input != 0 || (user->kind != NODE_LOAD_ELEMENT && user->kind != NODE_STORE_ELEMENT)) {
        return false;
    }
    const Node *index = node_input(user, 1);
    return index->kind == NODE_NUMBER && index->bits >= 0 && index->bits < node_input(node_input(user, 0), 0)->bits;
}

typedef struct Splitting {
    bool *stays; // by node id: an array that has some other use
    bool changed;
} Splitting;

static void note_uses(Node *user, void *context) {
    const Splitting *splitting = context;
    for (uint32_t i = 0; i < user->inputs.count; i++) {
        const Node *array = node_input(user, i);
        splitting->stays[array->id] |= is_candidate(array) && !names_element(user, i);
    }
}

static void recast_access(Node *access, void *context) {
    static Field elements[LONGEST];
    const Splitting *splitting = context;
    if (access->kind != NODE_LOAD_ELEMENT && access->kind != NODE_STORE_ELEMENT) {
        return;
    }
    const Node *array = node_input(access, 0);
    if (is_candidate(array) && !splitting->stays[array->id]) {
        access->field = &elements[node_input(access, 1)->bits];
        access->kind = access->kind == NODE_LOAD_ELEMENT ? NODE_LOAD_FIELD : NODE_STORE_FIELD;
        access->inputs.items[1] = access->inputs.items[--access->inputs.count];
    }
}

static void recast_allocation(Node *node, void *context) {
    Splitting *splitting = context;
    if (is_candidate(node) && !splitting->stays[node->id]) {
        node->kind = NODE_NEW;
        node->inputs.count = 0;
        splitting->changed = true;
    }
}

bool graph_split_arrays(Graph *graph) {
    g_autofree bool *stays = g_new0(bool, graph->node_count);
    Splitting splitting = {stays, false};
    graph_for_each_node(graph, note_uses, &splitting);
    graph_for_each_node(graph, recast_access, &splitting);
    graph_for_each_node(graph, recast_allocation, &splitting);
    return splitting.changed && graph_replace_scalars(graph);
}
