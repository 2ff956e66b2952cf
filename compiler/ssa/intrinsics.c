// Finds what replaces a call of a library method, and holds the intrinsics that are about neither arrays nor classes.
#include "ssa/intrinsics.h"

#include "classfile/descriptor.h"
#include "findings/findings.h"

static const Primitive primitives[] = {
#define PRIMITIVE(class_name, name, descriptor, instructions) {class_name, name, descriptor, instructions, false},
#define WIDE_PRIMITIVE(class_name, name, descriptor, instructions) {class_name, name, descriptor, instructions, true},
#include "ssa/primitives.def"
#undef PRIMITIVE
#undef WIDE_PRIMITIVE
};

Node *build_primitive(Builder *builder, const Primitive *primitive, Type type, const Call *call) {
    Node *node = builder_node(builder, NODE_PRIMITIVE, type, call->arguments, call->count);
    node->primitive = primitive;
    return builder_append(builder, node);
}

Node *build_unforwarded_load(Builder *builder, Node *object, Field *field, Ordering ordering) {
    Node *load = MAKE(builder, NODE_LOAD_FIELD, TYPE_REF, object);
    load->field = field;
    load->letter = 'L';
    load->ordering = ordering;
    return builder_append(builder, load);
}

Node *build_fallback(Builder *builder, const Call *call) {
    builder->block->cold = true;
    if (method_is_static(call->method)) {
        build_initialization(builder, call->method->owner);
    }
    return build_plain_call(builder, call);
}

void build_failing_call(Builder *builder, const Call *call) {
    build_fallback(builder, call);
    builder_end(builder, graph_new_node(builder->graph, NODE_UNREACHABLE, TYPE_VOID));
}

Node *build_native_entry(Builder *builder, const Call *call, Entry entry, Type type) {
    Node *node = builder_node(builder, NODE_CALL_RUNTIME, type, call->arguments, call->count);
    node->entry = entry;
    Position position = {call->method, 0, builder_position(builder), 0};
    node->position = arena_copy(&builder->graph->arena, &position, sizeof position);
    return builder_append(builder, node);
}

static Node *hash_code(Builder *builder, const Call *call) {
    return APPEND(builder, NODE_IDENTITY_HASH, TYPE_INT, call->arguments[0]);
}

Node *build_unless_null(Builder *builder, const Call *call, Node *(*build)(Builder *, const Call *)) {
    Node *zero = builder_int(builder, 0);
    Node *is_null =
        build_compare(builder, EQUAL, call->arguments[call->count - 1], graph_zero(builder->graph, TYPE_REF));
    Join done = {0};
    Path other = builder_branch(builder, is_null, true);
    join_add(builder, &done, &zero, 1);
    if (builder_resume(builder, other)) {
        Node *result = build(builder, call);
        join_add(builder, &done, &result, 1);
    }
    join_enter(builder, &done);
    return done.values[0];
}

static Node *identity_hash_code(Builder *builder, const Call *call) {
    return build_unless_null(builder, call, hash_code);
}

static Node *current_thread(Builder *builder, const Call *call) {
    Node *thread = builder_append(builder, graph_new_node(builder->graph, NODE_CURRENT_THREAD, TYPE_REF));
    thread->non_null = true;
    node_set_type(thread, call->method->owner, false);
    return thread;
}

static Node *is_closed(Builder *builder, G_GNUC_UNUSED const Call *call) {
    return builder_int(builder, builder->program->closure != NULL);
}

static Node *reachability_fence(Builder *builder, const Call *call) {
    APPEND(builder, NODE_KEEP_ALIVE, TYPE_VOID, call->arguments[0]);
    return NULL;
}

static Node *refers_to(Builder *builder, const Call *call) {
    Field *field = class_declared_field(builder_library_class(builder, "java/lang/ref/Reference"), "referent", NULL);
    Node *referent = build_unforwarded_load(builder, call->arguments[0], field, ORDER_ACQUIRE);
    return build_widen(builder, build_compare(builder, EQUAL, referent, call->arguments[1]));
}

static Node *fill_in_stack_trace(Builder *builder, const Call *call) {
    Call without_dummy = {call->method, call->arguments, 1};
    build_native_entry(builder, &without_dummy, ENTRY_fill_in_stack_trace, TYPE_VOID);
    return call->arguments[0];
}

static Node *allocate_instance(Builder *builder, const Call *call) {
    Node *object =
        build_native_entry(builder, &(Call){call->method, call->arguments + 1, 1}, ENTRY_allocate_instance, TYPE_REF);
    object->non_null = true;
    return object;
}

bool intrinsic_is_hosted(const Builder *builder, G_GNUC_UNUSED const Call *call) {
    return !builder->program->target->bare_metal;
}

static bool has_exponent_two(G_GNUC_UNUSED const Builder *builder, const Call *call) {
    return node_is_number(call->arguments[1], (Value){.d = 2}.j);
}

static Node *square(Builder *builder, const Call *call) {
    return build_arithmetic(builder, OP_DMUL, call->arguments[0], call->arguments[0]);
}

static bool is_wide(const Builder *builder, G_GNUC_UNUSED const Call *call) {
    return builder->program->target->word_size == 8;
}

// On Java 17 this method makes the array for the product if it is given none, which a leaf cannot do.
static Node *multiply_magnitudes(Builder *builder, const Call *call) {
    enum { LEFT_LENGTH = 1, RIGHT_LENGTH = 3, PRODUCT = 4, COUNT };
    Node *arguments[COUNT];
    memcpy((void *)arguments, (void *)call->arguments, sizeof arguments);
    Join made = {0};
    Node *is_null = build_compare(builder, EQUAL, arguments[PRODUCT], graph_zero(builder->graph, TYPE_REF));
    Path missing = builder_branch(builder, is_null, false);
    join_add(builder, &made, &arguments[PRODUCT], 1);
    if (builder_resume(builder, missing)) {
        Node *length = build_arithmetic(builder, OP_IADD, arguments[LEFT_LENGTH], arguments[RIGHT_LENGTH]);
        Node *product = build_new_array(builder, builder_library_class(builder, "[I"), length);
        join_add(builder, &made, &product, 1);
    }
    join_enter(builder, &made);
    arguments[PRODUCT] = made.values[0];
    Node *result = NULL;
    build_leaf_intrinsic(builder, &(Call){call->method, arguments, COUNT}, &result);
    return result;
}

static const Intrinsic other_intrinsics[] = {
    {"jdk/internal/jvmc/Embedded", "isClosed", "()Z", is_closed, NULL},
    {"java/lang/Object", "hashCode", "()I", hash_code, NULL},
    {"java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", identity_hash_code, NULL},
    {"java/lang/Thread", "currentThread", "()Ljava/lang/Thread;", current_thread, NULL},
    {"java/lang/ref/Reference", "reachabilityFence", "(Ljava/lang/Object;)V", reachability_fence, NULL},
    {"java/lang/ref/Reference", "refersTo0", "(Ljava/lang/Object;)Z", refers_to, NULL},
    {"java/lang/ref/PhantomReference", "refersTo0", "(Ljava/lang/Object;)Z", refers_to, NULL},
    {"java/lang/Throwable", "fillInStackTrace", "(I)Ljava/lang/Throwable;", fill_in_stack_trace, intrinsic_is_hosted},
    {"java/lang/Math", "pow", "(DD)D", square, has_exponent_two},
    {"java/math/BigInteger", "implMultiplyToLen", "([II[II[I)[I", multiply_magnitudes, is_wide},
    {"jdk/internal/misc/Unsafe", "allocateInstance", "(Ljava/lang/Class;)Ljava/lang/Object;", allocate_instance,
     intrinsic_is_hosted},
    {0},
};

static const Intrinsic *find_intrinsic(const Builder *builder, const Call *call) {
    static const Intrinsic *const tables[] = {array_intrinsics, class_intrinsics, other_intrinsics};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const Intrinsic *row = tables[i]; row->name; row++) {
            if (method_is(call->method, row->class_name, row->name, row->descriptor) &&
                (!row->applies || row->applies(builder, call))) {
                return row;
            }
        }
    }
    return NULL;
}

bool build_intrinsic(Builder *builder, const Call *call, Node **result) {
    const Method *method = call->method;
    if (!class_is_library(method->owner)) {
        return false;
    }
    if (builder->program->target->bare_metal && build_bare_metal_intrinsic(builder, call, result)) {
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(primitives); i++) {
        if (method_is(method, primitives[i].class_name, primitives[i].name, primitives[i].descriptor) &&
            (!primitives[i].wide || is_wide(builder, call))) {
            Type type = type_of_letter(*descriptor_result(method->descriptor));
            *result = build_primitive(builder, &primitives[i], type, call);
            return true;
        }
    }
    const Intrinsic *intrinsic = find_intrinsic(builder, call);
    if (intrinsic) {
        *result = intrinsic->build(builder, call);
        return true;
    }
    if (build_checked_intrinsic(builder, call, result) || build_leaf_intrinsic(builder, call, result)) {
        return true;
    }
    if (strcmp(method->owner->name, "jdk/internal/reflect/RegisterCall") == 0) {
        return build_register_call_intrinsic(builder, call, result);
    }
    return strcmp(method->owner->name, "jdk/internal/misc/Unsafe") == 0 &&
           build_unsafe_intrinsic(builder, call, result);
}
