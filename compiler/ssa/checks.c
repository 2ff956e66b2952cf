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

// No initialiser in these packages lets another thread see an instance of its class, and only `new` makes one.
static bool has_trusted_instances(const Class *class) {
    static const char *const packages[] = {"java/math/", "java/nio/", "java/util/", "jdk/internal/misc/"};
    for (size_t i = 0; i < G_N_ELEMENTS(packages) && class_is_base(class) && !class_is_interface(class); i++) {
        if (g_str_has_prefix(class->name, packages[i])) {
            return true;
        }
    }
    return false;
}

// Whoever called a static method or a constructor has made the check. If this thread is still running the
// initialiser, that cannot end before the callee does. An instance seldom proves anything: it can outlive a failed
// initialiser. So can a subclass, whose constructors then call those of the failed class.
static bool is_checked_by_caller(const Builder *builder, const Class *class) {
    bool trusts_constructors = class_is_library(class) || (class->access & ACC_FINAL);
    bool trusts_instances = has_trusted_instances(class);
    for (const Scope *scope = builder->scope; scope; scope = scope->caller) {
        const Method *method = scope->method;
        if (method->owner == class &&
            (method_is_static(method) || (trusts_constructors && method_is_constructor(method)))) {
            return true;
        }
        if (trusts_instances && !method_is_static(method) && class_is_subtype(method->owner, class)) {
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
