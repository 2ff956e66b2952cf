// graph_delay_allocations and graph_split_merges. Each rewrites the uses that keep an allocation from being replaced
// by scalars: an escape gets a copy that is made on the spot, and a phi of objects becomes phis of their fields.
#include "findings/findings.h"
#include "findings/stable_fields.h"
#include "ssa/escapes.h"
#include "ssa/passes.h"

// An allocation is delayed if its escapes together are at most this share as frequent.
#define MOST_ESCAPING 0.6

// Not a field of any class: it holds an object's copy once that is made, so that all escapes share one identity.
static Field copy_field = {.name = "<copy>", .descriptor = "L"};

typedef struct Plan {
    Graph *graph;
    const Web *web;
    GArray *escapes;   // distinct Points
    GPtrArray *fields; // that are stored to
    Aftermath *escaped;
    bool repeats; // one object can get to two escapes
} Plan;

static void plan_clear(Plan *plan) {
    g_array_unref(plan->escapes);
    g_ptr_array_unref(plan->fields);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static bool same_point(Point left, Point right) {
    return left.block == right.block && left.node == right.node;
}

static void add_point(GArray *points, Point point) {
    for (guint i = 0; i < points->len; i++) {
        if (same_point(g_array_index(points, Point, i), point)) {
            return;
        }
    }
    g_array_append_val(points, point);
}

// Behind a type test that will fail, code may store to the fields of some other class.
static bool stores_own_field(const Web *web, const Node *user) {
    return user->kind == NODE_STORE_FIELD && class_is_subtype(web->class, user->field->owner);
}

static Plan plan_new(Graph *graph, const Web *web) {
    Plan plan = {graph, web, g_array_new(false, false, sizeof(Point)), g_ptr_array_new(), NULL, false};
    for (guint i = 0; i < web->uses->len; i++) {
        const Use *use = &g_array_index(web->uses, Use, i);
        if (use->escapes) {
            add_point(plan.escapes, use_point(use));
        } else if (stores_own_field(web, use->user) && !g_ptr_array_find(plan.fields, use->user->field, NULL)) {
            g_ptr_array_add(plan.fields, use->user->field);
        }
    }
    return plan;
}

static double escape_frequency(const Plan *plan) {
    double frequency = 0;
    for (guint i = 0; i < plan->escapes->len; i++) {
        frequency += g_array_index(plan->escapes, Point, i).block->frequency;
    }
    return frequency;
}

// Once a copy is out, others may change it or watch it, so the scalars stand only for fields that cannot change. A
// constructor changes even those.
static bool use_allows_copies(const Plan *plan, const Use *use) {
    const Node *user = use->user;
    if (use->escapes) {
        bool stores_itself = user->kind == NODE_STORE_FIELD && node_input(user, 0) == node_input(user, 1);
        bool is_unfinished = user->kind == NODE_CALL && use->input == 0 && method_is_constructor(user->method);
        Point point = use_point(use);
        return !stores_itself && !is_unfinished && !(point.node ? point.node : point.block->end)->has_handler;
    }
    if (user->kind == NODE_LOAD_FIELD || user->kind == NODE_STORE_FIELD) {
        bool settled = user->kind == NODE_LOAD_FIELD && field_is_stable(user->field);
        return settled || !aftermath_includes(plan->escaped, use_point(use));
    }
    return user->kind != NODE_MONITOR_ENTER && user->kind != NODE_MONITOR_EXIT;
}

// A copy has no landing block, so no handler may be waiting for its OutOfMemoryError.
static bool can_copy(Plan *plan) {
    const Web *web = plan->web;
    plan->escaped = aftermath_new(plan->graph, web, plan->escapes);
    bool allowed = true;
    for (guint i = 0; i < web->uses->len; i++) {
        allowed &= use_allows_copies(plan, &g_array_index(web->uses, Use, i));
    }
    for (uint32_t i = 0; i < web->members.count; i++) {
        allowed &= !web->members.items[i]->landing || !plan->escapes->len;
    }
    for (guint i = 0; i < plan->escapes->len; i++) {
        plan->repeats |= aftermath_includes(plan->escaped, g_array_index(plan->escapes, Point, i));
    }
    // A repeated escape stores the fields again.
    for (guint i = 0; plan->repeats && i < plan->fields->len; i++) {
        allowed &= field_is_stable(plan->fields->pdata[i]);
    }
    return allowed;
}

static Node *insert_copy(const Plan *plan, Point point, Node *object) {
    Graph *graph = plan->graph;
    const Node *original = object;
    for (uint32_t i = 0; original->kind != NODE_NEW; i++) {
        original = plan->web->members.items[i];
    }
    Node *earlier = aftermath_includes(plan->escaped, point) ? insert_load(graph, point, object, &copy_field) : NULL;
    Node *copy = insert_node(graph, point, NODE_NEW, TYPE_REF, earlier, NULL);
    copy->class = original->class;
    copy->position = original->position;
    for (guint i = 0; i < plan->fields->len; i++) {
        Field *field = plan->fields->pdata[i];
        insert_store(graph, point, copy, field, insert_load(graph, point, object, field));
    }
    if (plan->repeats) {
        insert_store(graph, point, object, &copy_field, copy);
    }
    return copy;
}

static void copy_at(const Plan *plan, Point point) {
    Node *copy = NULL;
    for (guint i = 0; i < plan->web->uses->len; i++) {
        const Use *use = &g_array_index(plan->web->uses, Use, i);
        if (use->escapes && same_point(use_point(use), point)) {
            Node **input = &use->user->inputs.items[use->input];
            copy = copy ? copy : insert_copy(plan, point, *input);
            *input = copy;
        }
    }
}

static void copy_at_escapes(const Plan *plan) {
    for (guint i = 0; i < plan->escapes->len; i++) {
        copy_at(plan, g_array_index(plan->escapes, Point, i));
    }
}

bool graph_delay_allocations(Graph *graph) {
    g_autoptr(GPtrArray) webs = webs_find(graph, false);
    bool changed = false;
    for (guint i = 0; i < webs->len; i++) {
        const Web *web = webs->pdata[i];
        g_auto(Plan) plan = plan_new(graph, web);
        if (escape_frequency(&plan) < MOST_ESCAPING * web->members.items[0]->block->frequency && can_copy(&plan)) {
            copy_at_escapes(&plan);
            changed = true;
        }
    }
    return changed;
}

// Two members may be one object, so no two may escape, and nothing may change an object that a phi has seen.
static bool can_split(Plan *plan) {
    const Web *web = plan->web;
    g_autoptr(GArray) merges = g_array_new(false, false, sizeof(Point));
    guint escape_count = 0;
    for (guint i = 0; i < web->uses->len; i++) {
        const Use *use = &g_array_index(web->uses, Use, i);
        escape_count += use->escapes;
        if (use->user->kind == NODE_PHI && !use->escapes) {
            add_point(merges, use_point(use));
        }
    }
    const Aftermath *merged = aftermath_new(plan->graph, web, merges);
    for (guint i = 0; i < web->uses->len; i++) {
        const Use *use = &g_array_index(web->uses, Use, i);
        const Node *object = node_input(use->user, use->input);
        bool fills_new = object->kind == NODE_NEW &&
                         (object->block == use->user->block || !aftermath_includes(merged, use_point(use)));
        bool changes_merged = use->user->kind == NODE_STORE_FIELD && !use->escapes && !fills_new;
        if (use->user->kind == NODE_INSTANCE_OF || changes_merged) {
            return false;
        }
    }
    return escape_count == plan->escapes->len && !(escape_count && web->nullable) && can_copy(plan) && !plan->repeats;
}

// `known` holds the phi of this field for each phi of objects.
static Node *merged_field(Graph *graph, Node *phi, Field *field, GHashTable *known) {
    Node *value = g_hash_table_lookup(known, phi);
    if (value) {
        return value;
    }
    value = graph_new_node(graph, NODE_PHI, type_of_letter(*field->descriptor));
    value->block = phi->block;
    node_list_add(graph, &phi->block->phis, value);
    g_hash_table_insert(known, phi, value);
    for (uint32_t i = 0; i < phi->inputs.count; i++) {
        Node *object = node_input(phi, i);
        Node *input = graph_zero(graph, value->type);
        if (object->kind == NODE_PHI) {
            input = merged_field(graph, object, field, known);
        } else if (object->kind == NODE_NEW) {
            input = insert_load(graph, (Point){phi->block->predecessors.items[i], NULL}, object, field);
        }
        node_list_add(graph, &value->inputs, input);
    }
    return value;
}

static void split_uses(Graph *graph, const Web *web) {
    g_autoptr(GHashTable) by_field = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < web->uses->len; i++) {
        Node *user = g_array_index(web->uses, Use, i).user;
        if (user->kind == NODE_LOAD_FIELD && node_input(user, 0)->kind == NODE_PHI) {
            if (!g_hash_table_contains(by_field, user->field)) {
                g_hash_table_insert(by_field, user->field, g_hash_table_new(NULL, NULL));
            }
            user->replacement =
                merged_field(graph, node_input(user, 0), user->field, g_hash_table_lookup(by_field, user->field));
        } else if (user->kind == NODE_CLASS_OF) {
            user->replacement = graph_constant(graph, NODE_CLASS, TYPE_POINTER, web->class);
        } else if (user->kind == NODE_CHECK_CAST || user->kind == NODE_CHECK_INTERFACE) {
            user->removed = true;
        }
    }
    // The phis now only tell an object from null, for which any object will do.
    for (guint i = 0; i < web->uses->len; i++) {
        const Use *use = &g_array_index(web->uses, Use, i);
        if (use->user->kind == NODE_PHI && node_input(use->user, use->input)->kind == NODE_NEW) {
            use->user->inputs.items[use->input] = graph_constant(graph, NODE_MIRROR, TYPE_REF, web->class);
        }
    }
}

bool graph_split_merges(Graph *graph) {
    g_autoptr(GPtrArray) webs = webs_find(graph, true);
    for (guint i = 0; i < webs->len; i++) {
        const Web *web = webs->pdata[i];
        g_auto(Plan) plan = plan_new(graph, web);
        if (web->members.count == 1 || !can_split(&plan)) {
            continue;
        }
        // The copies add loads, which the next search finds.
        if (plan.escapes->len) {
            copy_at_escapes(&plan);
        } else {
            split_uses(graph, web);
            graph_clean(graph);
        }
        return true;
    }
    return false;
}
