// What is known at a point of the graph while it is built: checks that have passed and values that were loaded.
//
// Facts form a list that shares its tail with the lists of dominating points, so a merge keeps the common tail.
#pragma once

#include "ssa/types.h"

typedef enum FactKind {
    FACT_NON_NULL,    // subject
    FACT_INSTANCE,    // subject, key: its Class
    FACT_EXACT,       // subject, key: its Class
    FACT_INITIALIZED, // key: a Class
    FACT_IN_BOUNDS,   // subject: an index, key: the length's node
    FACT_LENGTH,      // subject, value
    FACT_CLASS,       // subject, value
    FACT_LOADED,      // subject, key: a Field, value
    FACT_STORED,      // the same, and other objects' values of that field are forgotten
    FACT_CLOBBERED,   // the values of all fields that are not stable are forgotten
} FactKind;

typedef struct Fact Fact;
struct Fact {
    FactKind kind;
    Node *subject;
    const void *key;
    Node *value;
    const Fact *older;
    uint32_t depth;
};

const Fact *facts_add(Graph *graph, const Fact *facts, Fact fact);
const Fact *facts_find(const Fact *facts, FactKind kind, const Node *subject, const void *key);

// What holds on both paths. Sets `clobbered` if either path changed memory since they parted.
const Fact *facts_common(const Fact *left, const Fact *right, bool *clobbered);

// Returns NULL if the field must be loaded. A `stable` field keeps its value across calls.
Node *facts_field_value(const Fact *facts, const Node *base, const Field *field, bool stable);

bool facts_non_null(const Fact *facts, const Node *node);
KnownType facts_type(const Fact *facts, Node *node);
Answer facts_is_subtype(const Fact *facts, Node *node, const Class *target);
