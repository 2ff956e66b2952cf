// The intrinsics that make, copy and index arrays, among them the bytes of strings.
#include "classfile/descriptor.h"
#include "ssa/intrinsics.h"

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
    Node *copy = build_native_entry(builder, call, ENTRY_clone, TYPE_REF);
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
    Join done = {0};
    if (!to.exact || !class_is_array(to.class) || type_is_subtype(from, to.class) != YES || builder_is_cold(builder)) {
        if (!builder_is_cold(builder)) {
            build_attempt(builder, call, &done);
        }
        build_native_entry(builder, call, ENTRY_array_copy, TYPE_VOID);
        join_add(builder, &done, NULL, 0);
        join_enter(builder, &done);
        return NULL;
    }
    Join failed = {0};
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
        build_native_entry(builder, call, ENTRY_array_copy, TYPE_VOID);
        builder_end(builder, graph_new_node(builder->graph, NODE_UNREACHABLE, TYPE_VOID));
    }
    join_enter(builder, &done);
    return NULL;
}

// The library has checked the index.
static Node *access_utf16(Builder *builder, const Call *call) {
    Node *value = call->count > 2 ? call->arguments[2] : NULL;
    Node *access = build_element_access(builder, 'B', 'C', call->arguments[0], call->arguments[1], value);
    return value ? NULL : access;
}

// One unsigned comparison serves for the library's two, and for the array's own.
static Node *latin1_char_at(Builder *builder, const Call *call) {
    static const Primitive is_below = {.instructions = "%_ = icmp ult i32 $A, $B"};
    Node *bytes = call->arguments[0];
    Node *operands[] = {call->arguments[1], build_length(builder, bytes)};
    Path inside =
        builder_branch(builder, build_primitive(builder, &is_below, TYPE_BOOL, &(Call){NULL, operands, 2}), false);
    build_failing_call(builder, call);
    builder_resume(builder, inside);
    Node *byte = build_element_access(builder, 'B', 'B', bytes, operands[0], NULL);
    return build_arithmetic(builder, OP_IAND, byte, builder_int(builder, UINT8_MAX));
}

static bool has_bytes(const Builder *builder, const Call *call) {
    return intrinsic_is_hosted(builder, call) && facts_non_null(builder->facts, call->arguments[0]);
}

static Node *new_array(Builder *builder, const Call *call) {
    static const Leaf array_class = {.function = "leaf_array_class", .effect = READS};
    Join done = {0};
    Node *class = build_leaf_call(builder, &array_class, TYPE_POINTER, call->arguments, 1);
    Node *none = graph_constant(builder->graph, NODE_NULL, TYPE_POINTER, NULL);
    Path missing = builder_branch(builder, build_compare(builder, EQUAL, class, none), false);
    Call direct = {call->method, (Node *[]){class, call->arguments[1]}, 2};
    Node *array = build_native_entry(builder, &direct, ENTRY_new_array, TYPE_REF);
    join_add(builder, &done, &array, 1);
    builder_resume(builder, missing);
    array = build_fallback(builder, call);
    join_add(builder, &done, &array, 1);
    join_enter(builder, &done);
    done.values[0]->non_null = true;
    return done.values[0];
}

const Intrinsic array_intrinsics[] = {
    {"java/lang/Object", "clone", "()Ljava/lang/Object;", clone_object, NULL},
    {"java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V", array_copy, NULL},
    {"java/lang/StringLatin1", "charAt", "([BI)C", latin1_char_at, has_bytes},
    {"java/lang/StringUTF16", "getChar", "([BI)C", access_utf16, NULL},
    {"java/lang/StringUTF16", "putChar", "([BII)V", access_utf16, NULL},
    {"java/lang/reflect/Array", "newArray", "(Ljava/lang/Class;I)Ljava/lang/Object;", new_array, intrinsic_is_hosted},
    {0},
};
