// What is known of a reference's class from its definition alone. ssa/facts.h adds what a path has proved.
#pragma once

#include "ssa/graph.h"

// The reference is null or an instance of `class`, which is NULL when nothing is known.
typedef struct KnownType {
    Class *class;
    bool exact;
} KnownType;

typedef enum Answer { NO, YES, MAYBE } Answer;

// Records the type that a descriptor of `loader` gives the node. The class is loaded only if it is asked for.
void node_declare_type(Node *node, Loader *loader, const char *descriptor);
void node_set_type(Node *node, Class *class, bool exact);
KnownType node_type(Node *node);

// Gives a phi what all its inputs have in common.
void phi_infer_type(Node *phi);

// Whether every reference of this type, null aside, is an instance of `target`.
Answer type_is_subtype(KnownType type, const Class *target);

// Whether the class is the only one whose instances have its type.
bool class_is_leaf(const Class *class);
