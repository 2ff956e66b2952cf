#include "ssa/escapes.h"

#include "classfile/descriptor.h"
#include "ssa/queries.h"

typedef struct Search {
    Graph *graph;
    bool merges;
    GPtrArray *phis;
    Class **classes; // by node id: of the objects that an allocation or a phi gives
    bool *mixed;     // by node id: a phi that may give some other object
    Web **web_of;    // by node id
    GPtrArray *webs;
} Search;

struct Aftermath {
    const Point *sources;
    guint source_count;
    bool *at_start; // by block id
};

static bool is_absent(const Node *node) {
    return node->kind == NODE_NULL || node->kind == NODE_UNDEFINED;
}

static void note_definition(Node *node, void *context) {
    Search *search = context;
    if (node->kind == NODE_NEW && !node->inputs.count && node->class->strength == STRENGTH_NONE) {
        search->classes[node->id] = node->class;
    } else if (node->kind == NODE_PHI && node->type == TYPE_REF && search->merges) {
        g_ptr_array_add(search->phis, node);
    } else {
        search->mixed[node->id] = true;
    }
}

static bool update_phi(const Search *search, const Node *phi) {
    Class **class = &search->classes[phi->id];
    const Class *before = *class;
    for (uint32_t i = 0; i < phi->inputs.count; i++) {
        const Node *input = node_input(phi, i);
        Class *given = search->classes[input->id];
        bool foreign = search->mixed[input->id] || (node_has(input, CONSTANT) && !is_absent(input));
        if (foreign || (given && *class && given != *class)) {
            search->mixed[phi->id] = true;
            *class = NULL;
            return true;
        }
        *class = given ? given : *class;
    }
    return *class != before;
}

static void classify_phis(const Search *search) {
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < search->phis->len; i++) {
            const Node *phi = search->phis->pdata[i];
            changed |= !search->mixed[phi->id] && update_phi(search, phi);
        }
    }
}

static void start_web(Node *node, void *context) {
    const Search *search = context;
    if (search->classes[node->id]) {
        Web *web = ARENA_NEW(&search->graph->arena, Web, 1);
        web->class = search->classes[node->id];
        node_list_add(search->graph, &web->members, node);
        search->web_of[node->id] = web;
    }
}

static void join_inputs(const Search *search, const Node *phi) {
    Web *web = search->web_of[phi->id];
    for (uint32_t i = 0; web && i < phi->inputs.count; i++) {
        const Web *other = search->web_of[node_input(phi, i)->id];
        web->nullable |= !other || other->nullable;
        for (uint32_t j = 0; other && other != web && j < other->members.count; j++) {
            node_list_add(search->graph, &web->members, other->members.items[j]);
            search->web_of[other->members.items[j]->id] = web;
        }
    }
}

static bool keeps_private(const Search *search, const Node *user, uint32_t input, const Web *web) {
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
        return class_is_subtype(web->class, user->class);
    case NODE_COMPARE:
        return input == 0 && node_input(user, 1)->kind == NODE_NULL;
    case NODE_PHI:
        return search->web_of[user->id] == web;
    default:
        return false;
    }
}

static void note_uses(Node *user, void *context) {
    const Search *search = context;
    for (uint32_t i = 0; i < user->inputs.count; i++) {
        Web *web = search->web_of[node_input(user, i)->id];
        if (web) {
            Use use = {user, i, !keeps_private(search, user, i, web)};
            g_array_append_val(web->uses, use);
        }
    }
}

static void list_web(Node *node, void *context) {
    const Search *search = context;
    Web *web = search->web_of[node->id];
    if (web && !web->uses) {
        web->uses = g_array_new(false, false, sizeof(Use));
        g_ptr_array_add(search->webs, web);
    }
}

static void clear_web(void *web) {
    g_array_unref(((Web *)web)->uses);
}

GPtrArray *webs_find(Graph *graph, bool merges) {
    g_autoptr(GPtrArray) phis = g_ptr_array_new();
    g_autofree Class **classes = g_new0(Class *, graph->node_count);
    g_autofree bool *mixed = g_new0(bool, graph->node_count);
    g_autofree Web **web_of = g_new0(Web *, graph->node_count);
    Search search = {graph, merges, phis, classes, mixed, web_of, g_ptr_array_new_with_free_func(clear_web)};
    graph_for_each_node(graph, note_definition, &search);
    classify_phis(&search);
    graph_for_each_node(graph, start_web, &search);
    for (guint i = 0; i < phis->len; i++) {
        join_inputs(&search, phis->pdata[i]);
    }
    graph_for_each_node(graph, list_web, &search);
    graph_for_each_node(graph, note_uses, &search);
    return search.webs;
}

Point use_point(const Use *use) {
    Node *user = use->user;
    if (user->kind == NODE_PHI) {
        return (Point){user->block->predecessors.items[use->input], NULL};
    }
    return (Point){user->block, user == user->block->end ? NULL : user};
}

// Every object of the web is made after each visit to this block.
static const Block *birthplace(const Web *web) {
    const Block *block = web->members.items[0]->block;
    for (uint32_t i = 1; i < web->members.count; i++) {
        while (!block_dominates(block, web->members.items[i]->block)) {
            block = block->dominator;
        }
    }
    return block;
}

Aftermath *aftermath_new(Graph *graph, const Web *web, const GArray *sources) {
    Aftermath *aftermath = ARENA_NEW(&graph->arena, Aftermath, 1);
    *aftermath = (Aftermath){&g_array_index(sources, Point, 0), sources->len,
                             ARENA_NEW(&graph->arena, bool, graph->blocks.count)};
    const Block *start = birthplace(web);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    for (guint i = 0; i < sources->len; i++) {
        g_ptr_array_add(pending, aftermath->sources[i].block);
    }
    while (pending->len) {
        const Block *block = g_ptr_array_steal_index(pending, pending->len - 1);
        for (uint32_t i = 0; i < block->successors.count; i++) {
            Block *next = block->successors.items[i];
            if (next != start && !aftermath->at_start[next->id]) {
                aftermath->at_start[next->id] = true;
                g_ptr_array_add(pending, next);
            }
        }
    }
    return aftermath;
}

bool aftermath_includes(const Aftermath *aftermath, Point point) {
    for (guint i = 0; i < aftermath->source_count; i++) {
        if (aftermath->sources[i].block == point.block && point_index(aftermath->sources[i]) < point_index(point)) {
            return true;
        }
    }
    return aftermath->at_start[point.block->id];
}

static Node *with_field(Node *access, Field *field) {
    access->field = field;
    access->letter = descriptor_letter(field->descriptor);
    return access;
}

Node *insert_load(Graph *graph, Point point, Node *object, Field *field) {
    return with_field(insert_node(graph, point, NODE_LOAD_FIELD, type_of_letter(*field->descriptor), object, NULL),
                      field);
}

void insert_store(Graph *graph, Point point, Node *object, Field *field, Node *value) {
    with_field(insert_node(graph, point, NODE_STORE_FIELD, TYPE_VOID, object, value), field);
}
