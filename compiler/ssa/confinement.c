#include "ssa/confinement.h"

#include "findings/findings.h"
#include "ssa/build.h"
#include "ssa/queries.h"

enum { MOST_CALL_DEPTH = 3, LONGEST_CALLEE = 600 };

typedef struct Trail {
    const Program *program;
    const Class *class;
    unsigned depth;     // of calls, from the method that makes the object
    const Node *object; // an allocation or a parameter
    bool *may_be;       // by node id: a phi that may give the object
    bool grew;
    bool escapes;
} Trail;

static bool parameter_is_confined(const Trail *caller, Method *callee, uint32_t index);

static bool is_object(const Trail *trail, const Node *node) {
    return node == trail->object ||
           (node->kind == NODE_PARAMETER && trail->object->kind == NODE_PARAMETER && node->bits == trail->object->bits);
}

// A barrier would mark a card for the stack, which has none. Only the method that makes the object can leave it out.
static bool store_confines(const Trail *trail, const Node *store, uint32_t input) {
    return input == 0 && (store->letter != 'L' || (trail->depth == 0 && store->ordering == ORDER_PLAIN));
}

static bool selected_call_confines(const Trail *trail, const Node *call, uint32_t input) {
    if (!method_needs_selection(call->method) || !is_object(trail, node_input(call, 1))) {
        return false;
    }
    // A cast before the call fails for an object of any other type.
    if (!class_is_subtype(trail->class, call->method->owner)) {
        return true;
    }
    return parameter_is_confined(trail, class_select_method(trail->class, call->method), input - 1);
}

static bool use_confines(Trail *trail, const Node *user, uint32_t input) {
    bool holds_numbers = trail->class->kind == CLASS_PRIMITIVE_ARRAY;
    switch (user->kind) {
    case NODE_LOAD_FIELD:
    case NODE_LOAD_ELEMENT:
    case NODE_LENGTH:
    case NODE_CLASS_OF:
    case NODE_INSTANCE_OF:
    case NODE_INTERFACE_METHOD:
    case NODE_COMPARE:
    case NODE_CHECK_NULL:
    case NODE_CHECK_CAST:
    case NODE_CHECK_INTERFACE:
        return true;
    case NODE_CHECK_STORE:
        return input == 0;
    case NODE_STORE_FIELD:
    case NODE_STORE_ELEMENT:
        return store_confines(trail, user, input);
    case NODE_COPY_ELEMENTS:
    case NODE_LEAF:
    case NODE_WRITING_LEAF:
        return holds_numbers;
    case NODE_CALL_RUNTIME:
        return holds_numbers && user->entry == ENTRY_array_copy;
    case NODE_CALL:
        return parameter_is_confined(trail, user->method, input);
    case NODE_CALL_SELECTED:
        return selected_call_confines(trail, user, input);
    case NODE_PHI:
        // In its own method a phi could keep the object until the next one takes its place.
        trail->grew |= !trail->may_be[user->id];
        trail->may_be[user->id] = true;
        return trail->depth > 0;
    default:
        return false;
    }
}

static void follow_uses(Node *user, void *context) {
    Trail *trail = context;
    for (uint32_t i = 0; i < user->inputs.count && !trail->escapes; i++) {
        const Node *input = node_input(user, i);
        trail->escapes = (is_object(trail, input) || trail->may_be[input->id]) && !use_confines(trail, user, i);
    }
}

static bool is_confined(const Graph *graph, Trail trail) {
    g_autofree bool *may_be = g_new0(bool, graph->node_count);
    trail.may_be = may_be;
    do {
        trail.grew = false;
        graph_for_each_node(graph, follow_uses, &trail);
    } while (trail.grew && !trail.escapes);
    return !trail.escapes;
}

// The callee's graph is not optimised, so the answer also holds where the interpreter runs it.
static bool examine_callee(const Trail *caller, Method *callee, uint32_t index) {
    Graph *graph = graph_build(caller->program, callee);
    if (!graph) {
        return false;
    }
    Node parameter = {.kind = NODE_PARAMETER, .bits = index};
    bool confined =
        is_confined(graph, (Trail){caller->program, caller->class, caller->depth + 1, .object = &parameter});
    graph_free(graph);
    return confined;
}

// The depth is part of the question, so that no answer depends on which was asked first.
static bool parameter_is_confined(const Trail *caller, Method *callee, uint32_t index) {
    static GHashTable *answers;
    if (caller->depth == MOST_CALL_DEPTH || !callee || !method_findings(callee)->reachable ||
        !method_is_compilable(caller->program, callee) || method_code(callee)->length > LONGEST_CALLEE) {
        return false;
    }
    answers = answers ? answers : g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *question =
        g_strdup_printf("%p %u %p %u", (void *)callee, index, (void *)caller->class, caller->depth);
    void *answer = NULL;
    if (!g_hash_table_lookup_extended(answers, question, NULL, &answer)) {
        answer = GINT_TO_POINTER(examine_callee(caller, callee, index));
        g_hash_table_insert(answers, g_steal_pointer(&question), answer);
    }
    return answer != NULL;
}

bool allocation_is_confined(const Program *program, const Graph *graph, const Node *allocation) {
    return is_confined(graph, (Trail){program, allocation->class, .object = allocation});
}
