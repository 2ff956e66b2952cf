// Builds null, type and initialisation checks, unless they are known to pass.
#include "findings/findings.h"
#include "prebuilt/prebuilt.h"
#include "ssa/builder.h"

void build_null_check(Builder *builder, Node *object) {
    if (!facts_non_null(builder->facts, object)) {
        APPEND(builder, NODE_CHECK_NULL, TYPE_VOID, object);
        builder_learn(builder, (Fact){.kind = FACT_NON_NULL, .subject = object});
    }
}

// Whoever called a static method or a constructor has made the check. If this thread is still running the
// initialiser, that cannot end before the callee does. An instance proves nothing: it can outlive a failed initialiser.
// So can a subclass, whose constructors then call those of the failed class.
static bool is_checked_by_caller(const Builder *builder, const Class *class) {
    bool trusts_constructors = class_is_library(class) || (class->access & ACC_FINAL);
    for (const Scope *scope = builder->scope; scope; scope = scope->caller) {
        if (scope->method->owner == class &&
            (method_is_static(scope->method) || (trusts_constructors && method_is_constructor(scope->method)))) {
            return true;
        }
    }
    return false;
}

void build_initialization(Builder *builder, Class *class) {
    const Failure *fault = class_verification_fault(class);
    if (fault) {
        build_throw_failure(builder, fault);
        return;
    }
    if (class->state == CLASS_INITIALIZED || prebuilt_initializes(builder->program, class) ||
        is_checked_by_caller(builder, class) || facts_find(builder->facts, FACT_INITIALIZED, NULL, class)) {
        return;
    }
    Node *check = graph_new_node(builder->graph, NODE_INITIALIZE, TYPE_VOID);
    check->class = class;
    builder_append(builder, check);
    builder_learn(builder, (Fact){.kind = FACT_INITIALIZED, .key = class});
}

static Node *append_type_test(Builder *builder, NodeKind kind, Type type, Node *object, Class *class) {
    Node *test = MAKE(builder, kind, type, object);
    test->class = class;
    test->may_be_null = !facts_non_null(builder->facts, object);
    return builder_append(builder, test);
}

void build_cast(Builder *builder, NodeKind kind, Node *object, Class *class) {
    if (object->kind != NODE_NULL && facts_is_subtype(builder->facts, object, class) != YES) {
        append_type_test(builder, kind, TYPE_VOID, object, class);
        builder_learn(builder, (Fact){.kind = FACT_INSTANCE, .subject = object, .key = class});
    }
}

Node *build_instance_of(Builder *builder, Node *object, Class *class) {
    Answer answer = object->kind == NODE_NULL ? NO : facts_is_subtype(builder->facts, object, class);
    if (answer == MAYBE) {
        return append_type_test(builder, NODE_INSTANCE_OF, TYPE_BOOL, object, class);
    }
    if (answer == NO) {
        return graph_number(builder->graph, TYPE_BOOL, false);
    }
    return build_compare(builder, NOT_EQUAL, object, graph_zero(builder->graph, TYPE_REF));
}

Node *build_class_of(Builder *builder, Node *object) {
    KnownType type = facts_type(builder->facts, object);
    if (type.exact) {
        return graph_constant(builder->graph, NODE_CLASS, TYPE_POINTER, type.class);
    }
    const Fact *known = facts_find(builder->facts, FACT_CLASS, object, NULL);
    if (known) {
        return known->value;
    }
    Node *class = APPEND(builder, NODE_CLASS_OF, TYPE_POINTER, object);
    builder_learn(builder, (Fact){.kind = FACT_CLASS, .subject = object, .value = class});
    return class;
}

Node *build_mirror(Builder *builder, Class *class) {
    Node *mirror = graph_constant(builder->graph, NODE_MIRROR, TYPE_REF, class);
    mirror->non_null = true;
    node_set_type(mirror, builder_library_class(builder, "java/lang/Class"), true);
    return mirror;
}
