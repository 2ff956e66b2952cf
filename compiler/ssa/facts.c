#include "ssa/facts.h"

// Keeps very long methods from taking quadratic time. Forgetting a fact is always safe.
enum { SEARCH_LIMIT = 400 };

static uint32_t depth_of(const Fact *facts) {
    return facts ? facts->depth : 0;
}

static const Fact *next_in_reach(const Fact *newest, const Fact *fact) {
    return newest->depth - fact->depth < SEARCH_LIMIT ? fact->older : NULL;
}

const Fact *facts_add(Graph *graph, const Fact *facts, Fact fact) {
    fact.older = facts;
    fact.depth = depth_of(facts) + 1;
    return arena_copy(&graph->arena, &fact, sizeof fact);
}

const Fact *facts_find(const Fact *facts, FactKind kind, const Node *subject, const void *key) {
    for (const Fact *fact = facts; fact; fact = next_in_reach(facts, fact)) {
        if (fact->kind == kind && fact->subject == subject && fact->key == key) {
            return fact;
        }
    }
    return NULL;
}

const Fact *facts_common(const Fact *left, const Fact *right, bool *clobbered) {
    while (left != right) {
        const Fact **deeper = !right || depth_of(left) > right->depth ? &left : &right;
        *clobbered |= (*deeper)->kind == FACT_STORED || (*deeper)->kind == FACT_CLOBBERED;
        *deeper = (*deeper)->older;
    }
    return left;
}

static bool are_distinct_objects(const Node *left, const Node *right) {
    return left->kind == NODE_NEW && right->kind == NODE_NEW;
}

Node *facts_field_value(const Fact *facts, const Node *base, const Field *field, bool stable) {
    bool clobbered = false;
    for (const Fact *fact = facts; fact && (stable || !clobbered); fact = next_in_reach(facts, fact)) {
        clobbered |= fact->kind == FACT_CLOBBERED;
        if (fact->key != field) {
            continue;
        }
        if (fact->subject == base) {
            return fact->value;
        }
        if (fact->kind == FACT_STORED && !stable && !are_distinct_objects(fact->subject, base)) {
            return NULL;
        }
    }
    return NULL;
}

bool facts_non_null(const Fact *facts, const Node *node) {
    return node->non_null || facts_find(facts, FACT_NON_NULL, node, NULL);
}

KnownType facts_type(const Fact *facts, Node *node) {
    KnownType type = node_type(node);
    for (const Fact *fact = facts; fact && !type.exact; fact = next_in_reach(facts, fact)) {
        if (fact->subject != node || (fact->kind != FACT_INSTANCE && fact->kind != FACT_EXACT)) {
            continue;
        }
        Class *class = (Class *)fact->key;
        if (fact->kind == FACT_EXACT || !type.class || class_is_subtype(class, type.class)) {
            type = (KnownType){class, fact->kind == FACT_EXACT || class_is_leaf(class)};
        }
    }
    return type;
}

Answer facts_is_subtype(const Fact *facts, Node *node, const Class *target) {
    if (facts_find(facts, FACT_INSTANCE, node, target)) {
        return YES;
    }
    return type_is_subtype(facts_type(facts, node), target);
}
