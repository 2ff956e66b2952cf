// Which values a loop leaves unchanged, and how its counter runs.
#pragma once

#include "ssa/loops.h"

// A phi that moves by `step` on each turn, for as long as `phi + offset` has not passed `limit`.
typedef struct Counter {
    const Node *phi; // NULL if the loop has none
    Node *step;
    Node *limit;
    int64_t offset;
    Condition condition; // that keeps the loop going
    const Block *body;   // the test has passed in all that this dominates
} Counter;

typedef struct Invariants {
    const Loop *loop;
    bool clobbers;
    bool stores_references; // into arrays
    GHashTable *stored_fields;
    GHashTable *tested; // the references whose type may be established only inside the loop
    Counter counter;
} Invariants;

Invariants invariants_find(Graph *graph, const Loop *loop);
void invariants_clear(Invariants *invariants);

// Whether the value can be had before the loop, once the null and bounds checks of its loads have passed.
bool is_invariant(const Invariants *invariants, Node *node);

// Whether the int is the counter times an invariant, plus an invariant.
bool is_linear(const Invariants *invariants, Node *node);

// Whether a linear value differs whenever the counter does, provided that neither wraps around.
bool moves_with_counter(const Invariants *invariants, Node *node);

// Whether the int changes by one constant on every turn. It is then negative at some time before it repeats.
bool moves_steadily(const Invariants *invariants, Node *node);
