// What the tables of library methods share. None of their replacements initialises the method's class, which nothing
// could observe.
#pragma once

#include "ssa/builder.h"

// The memory that a leaf uses, beyond class metadata and what Java code cannot see.
typedef enum LeafEffect {
    PURE,
    READS,      // the objects that it is given
    READS_ANY,  // also what an address names
    WRITES,     // the arrays that it is given
    WRITES_ANY, // also what an address names
} LeafEffect;

struct Leaf {
    const char *class_name;
    const char *name;
    const char *descriptor;
    const char *function;
    LeafEffect effect;
    unsigned options; // see ssa/leaves.def
    const char *field;
};

static inline bool method_is(const Method *method, const char *class_name, const char *name, const char *descriptor) {
    return *method->name == *name && strcmp(method->name, name) == 0 && strcmp(method->owner->name, class_name) == 0 &&
           strcmp(method->descriptor, descriptor) == 0;
}

// intrinsics.c
Node *build_primitive(Builder *builder, const Primitive *primitive, Type type, const Call *call);
Node *build_unforwarded_load(Builder *builder, Node *object, Field *field, Ordering ordering);

// Calls the method itself, on a path that is seldom taken.
Node *build_fallback(Builder *builder, const Call *call);

// The same, for arguments with which the method is certain to throw.
void build_failing_call(Builder *builder, const Call *call);

// checked.c and leaves.c. Each returns false, having built nothing, for a call that it does not replace.
bool build_checked_intrinsic(Builder *builder, const Call *call, Node **result);
bool build_leaf_intrinsic(Builder *builder, const Call *call, Node **result);

// leaves.c
Node *build_leaf_call(Builder *builder, const Leaf *leaf, Type type, Node *const *arguments, uint32_t count);

// Adds the result to `done`, and goes on where the leaf declined or the target has none.
void build_attempt(Builder *builder, const Call *call, Join *done);
