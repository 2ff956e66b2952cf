// Library methods that the compiler implements itself. None initialises its class, which nothing could observe.
#include "analysis/findings.h"
#include "classfile/descriptor.h"
#include "ssa/builder.h"

static const Primitive primitives[] = {
#define PRIMITIVE(class_name, name, descriptor, instructions) {class_name, name, descriptor, instructions},
#include "ssa/primitives.def"
#undef PRIMITIVE
};

// Traces show the native method's frame, as they do on java.
static Node *append_as_native(Builder *builder, const Call *call, Node *node) {
    Position position = {call->method, 0, builder_position(builder)};
    node->position = arena_copy(&builder->graph->arena, &position, sizeof position);
    return builder_append(builder, node);
}

static Node *call_runtime_as_native(Builder *builder, const Call *call, Entry entry, Type type) {
    Node *node = builder_node(builder, NODE_CALL_RUNTIME, type, call->arguments, call->count);
    node->entry = entry;
    return append_as_native(builder, call, node);
}

static Node *get_class(Builder *builder, const Call *call) {
    Node *class = build_class_of(builder, call->arguments[0]);
    if (class->kind == NODE_CLASS) {
        return build_mirror(builder, class->class);
    }
    Node *mirror = APPEND(builder, NODE_MIRROR_OF, TYPE_REF, class);
    mirror->non_null = true;
    node_set_type(mirror, builder_library_class(builder, "java/lang/Class"), true);
    return mirror;
}

static Node *hash_code(Builder *builder, const Call *call) {
    return APPEND(builder, NODE_IDENTITY_HASH, TYPE_INT, call->arguments[0]);
}

// Gives 0 if the last argument is null, and else what `build` gives.
static Node *unless_null(Builder *builder, const Call *call, Node *(*build)(Builder *, const Call *)) {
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
    return unless_null(builder, call, hash_code);
}

static Node *is_instance_of_mirror(Builder *builder, const Call *call) {
    Node *class = build_class_of(builder, call->arguments[1]);
    Node *target = APPEND(builder, NODE_CLASS_IN, TYPE_POINTER, call->arguments[0]);
    return build_widen(builder, APPEND(builder, NODE_IS_SUBTYPE, TYPE_BOOL, class, target));
}

static Node *is_instance(Builder *builder, const Call *call) {
    const Node *mirror = call->arguments[0];
    if (mirror->kind == NODE_MIRROR && mirror->class->kind != CLASS_PRIMITIVE) {
        return build_widen(builder, build_instance_of(builder, call->arguments[1], mirror->class));
    }
    return unless_null(builder, call, is_instance_of_mirror);
}

static Node *copy_elements(Builder *builder, const Class *array_class, Node *const *arguments) {
    Node *copy = builder_node(builder, NODE_COPY_ELEMENTS, TYPE_VOID, arguments, 5);
    copy->letter = descriptor_letter(array_class->name + 1);
    return builder_append(builder, copy);
}

static Node *clone_object(Builder *builder, const Call *call) {
    Node *original = call->arguments[0];
    KnownType type = facts_type(builder->facts, original);
    if (type.exact && class_is_array(type.class)) {
        Node *length = build_length(builder, original);
        Node *copy = build_new_array(builder, type.class, length);
        Node *zero = builder_int(builder, 0);
        copy_elements(builder, type.class, (Node *[]){original, zero, copy, zero, length});
        return copy;
    }
    Node *copy = call_runtime_as_native(builder, call, ENTRY_clone, TYPE_REF);
    copy->non_null = true;
    node_set_type(copy, type.class, type.exact);
    return copy;
}

static void require(Builder *builder, Condition condition, Node *left, Node *right, Join *otherwise) {
    if (builder->block) {
        Path passed = builder_branch(builder, build_compare(builder, condition, left, right), false);
        join_add(builder, otherwise, NULL, 0);
        builder_resume(builder, passed);
    }
}

static void require_range(Builder *builder, Node *array, Node *start, Node *count, Join *otherwise) {
    require(builder, NOT_EQUAL, array, graph_zero(builder->graph, TYPE_REF), otherwise);
    if (builder->block) {
        Node *room = build_arithmetic(builder, OP_ISUB, build_length(builder, array), start);
        require(builder, LESS_OR_EQUAL, count, room, otherwise);
    }
}

static Node *array_copy(Builder *builder, const Call *call) {
    Node *const *arguments = call->arguments;
    KnownType from = facts_type(builder->facts, arguments[0]);
    KnownType to = facts_type(builder->facts, arguments[2]);
    if (!to.exact || !class_is_array(to.class) || type_is_subtype(from, to.class) != YES || builder_is_cold(builder)) {
        call_runtime_as_native(builder, call, ENTRY_array_copy, TYPE_VOID);
        return NULL;
    }
    Join failed = {0};
    Join done = {0};
    Node *starts = build_arithmetic(builder, OP_IOR, arguments[1], arguments[3]);
    Node *signs = build_arithmetic(builder, OP_IOR, starts, arguments[4]);
    require(builder, GREATER_OR_EQUAL, signs, builder_int(builder, 0), &failed);
    require_range(builder, arguments[0], arguments[1], arguments[4], &failed);
    require_range(builder, arguments[2], arguments[3], arguments[4], &failed);
    if (builder->block) {
        copy_elements(builder, to.class, arguments);
        join_add(builder, &done, NULL, 0);
    }
    if (join_enter(builder, &failed)) {
        builder->block->cold = true;
        call_runtime_as_native(builder, call, ENTRY_array_copy, TYPE_VOID);
        builder_end(builder, graph_new_node(builder->graph, NODE_UNREACHABLE, TYPE_VOID));
    }
    join_enter(builder, &done);
    return NULL;
}

static Node *current_thread(Builder *builder, const Call *call) {
    Node *thread = builder_append(builder, graph_new_node(builder->graph, NODE_CURRENT_THREAD, TYPE_REF));
    thread->non_null = true;
    node_set_type(thread, call->method->owner, false);
    return thread;
}

// The library has checked the index.
static Node *access_utf16(Builder *builder, const Call *call) {
    Node *value = call->count > 2 ? call->arguments[2] : NULL;
    Node *access = build_element_access(builder, 'B', 'C', call->arguments[0], call->arguments[1], value);
    return value ? NULL : access;
}

static Node *reachability_fence(Builder *builder, const Call *call) {
    APPEND(builder, NODE_KEEP_ALIVE, TYPE_VOID, call->arguments[0]);
    return NULL;
}

static const struct {
    const char *class_name;
    const char *name;
    const char *descriptor;
    Node *(*build)(Builder *builder, const Call *call);
} intrinsics[] = {
    {"java/lang/Object", "getClass", "()Ljava/lang/Class;", get_class},
    {"java/lang/Object", "hashCode", "()I", hash_code},
    {"java/lang/Object", "clone", "()Ljava/lang/Object;", clone_object},
    {"java/lang/Class", "isInstance", "(Ljava/lang/Object;)Z", is_instance},
    {"java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", identity_hash_code},
    {"java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V", array_copy},
    {"java/lang/Thread", "currentThread", "()Ljava/lang/Thread;", current_thread},
    {"java/lang/StringUTF16", "getChar", "([BI)C", access_utf16},
    {"java/lang/StringUTF16", "putChar", "([BII)V", access_utf16},
    {"java/lang/ref/Reference", "reachabilityFence", "(Ljava/lang/Object;)V", reachability_fence},
};

static bool method_is(const Method *method, const char *class_name, const char *name, const char *descriptor) {
    return strcmp(method->name, name) == 0 && strcmp(method->owner->name, class_name) == 0 &&
           strcmp(method->descriptor, descriptor) == 0;
}

bool build_intrinsic(Builder *builder, const Call *call, Node **result) {
    const Method *method = call->method;
    if (!class_is_library(method->owner)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(primitives); i++) {
        if (method_is(method, primitives[i].class_name, primitives[i].name, primitives[i].descriptor)) {
            Type type = type_of_letter(*descriptor_result(method->descriptor));
            *result = builder_node(builder, NODE_PRIMITIVE, type, call->arguments, call->count);
            (*result)->primitive = &primitives[i];
            builder_append(builder, *result);
            return true;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(intrinsics); i++) {
        if (method_is(method, intrinsics[i].class_name, intrinsics[i].name, intrinsics[i].descriptor)) {
            *result = intrinsics[i].build(builder, call);
            return true;
        }
    }
    return strcmp(method->owner->name, "jdk/internal/misc/Unsafe") == 0 &&
           build_unsafe_intrinsic(builder, call, result);
}
