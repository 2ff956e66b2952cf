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

// A method whose call a function builds from nodes.
typedef struct Intrinsic {
    const char *class_name;
    const char *name;
    const char *descriptor;
    Node *(*build)(Builder *builder, const Call *call);
    bool (*applies)(const Builder *builder, const Call *call); // NULL if always
} Intrinsic;

// Each is in the file of its name, and ends with a zeroed row.
extern const Intrinsic array_intrinsics[];
extern const Intrinsic class_intrinsics[];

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
// Passes the call's arguments to an entry. Traces show the native method's frame, as they do on java.
Node *build_native_entry(Builder *builder, const Call *call, Entry entry, Type type);
// Gives 0 if the last argument is null, and else what `build` gives.
Node *build_unless_null(Builder *builder, const Call *call, Node *(*build)(Builder *, const Call *));
// For Intrinsic.applies: the target has an operating system.
bool intrinsic_is_hosted(const Builder *builder, const Call *call);

// checked.c and leaves.c. Each returns false, having built nothing, for a call that it does not replace.
bool build_checked_intrinsic(Builder *builder, const Call *call, Node **result);
bool build_leaf_intrinsic(Builder *builder, const Call *call, Node **result);

// leaves.c
Node *build_leaf_call(Builder *builder, const Leaf *leaf, Type type, Node *const *arguments, uint32_t count);

// Adds the result to `done`, and goes on where the leaf declined or the target has none.
void build_attempt(Builder *builder, const Call *call, Join *done);
