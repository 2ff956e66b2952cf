// Library methods that the compiler implements itself.
#include "ssa/intrinsics.h"

#include "analysis/findings.h"
#include "classfile/descriptor.h"
#include "vm/abi.h"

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

// Traces show the native method's frame, as they do on java.
static Node *append_as_native(Builder *builder, const Call *call, Node *node) {
    Position position = {call->method, 0, builder_position(builder), 0};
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
    Join done = {0};
    if (!to.exact || !class_is_array(to.class) || type_is_subtype(from, to.class) != YES || builder_is_cold(builder)) {
        if (!builder_is_cold(builder)) {
            build_attempt(builder, call, &done);
        }
        call_runtime_as_native(builder, call, ENTRY_array_copy, TYPE_VOID);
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
    call_runtime_as_native(builder, &without_dummy, ENTRY_fill_in_stack_trace, TYPE_VOID);
    return call->arguments[0];
}

static Node *allocate_instance(Builder *builder, const Call *call) {
    Node *object = call_runtime_as_native(builder, &(Call){call->method, call->arguments + 1, 1},
                                          ENTRY_allocate_instance, TYPE_REF);
    object->non_null = true;
    return object;
}

static bool is_hosted(const Builder *builder, __attribute__((unused)) const Call *call) {
    return !builder->program->target->bare_metal;
}

static bool has_bytes(const Builder *builder, const Call *call) {
    return is_hosted(builder, call) && facts_non_null(builder->facts, call->arguments[0]);
}

static bool is_on_constant_class(__attribute__((unused)) const Builder *builder, const Call *call) {
    return call->arguments[0]->kind == NODE_MIRROR;
}

static Node *kind_in(Builder *builder, Node *mirror) {
    static const Primitive load_kind = {
        .instructions = "%_slot = getelementptr i8, ptr $A, i32 " G_STRINGIFY(
            CLASS_KIND_OFFSET) "\n"
                               "%_kind = load i8, ptr %_slot, !invariant.load !{}\n%_ = zext i8 %_kind to i32"};
    if (mirror->kind == NODE_MIRROR) {
        return builder_int(builder, mirror->class->kind);
    }
    Node *class =
        mirror->kind == NODE_MIRROR_OF ? node_input(mirror, 0) : APPEND(builder, NODE_CLASS_IN, TYPE_POINTER, mirror);
    return build_primitive(builder, &load_kind, TYPE_INT, &(Call){NULL, &class, 1});
}

static Node *is_kind(Builder *builder, Node *kind, ClassKind wanted) {
    return build_widen(builder, build_compare(builder, EQUAL, kind, builder_int(builder, wanted)));
}

static Node *is_array(Builder *builder, const Call *call) {
    Node *kind = kind_in(builder, call->arguments[0]);
    Node *of_primitives = is_kind(builder, kind, CLASS_PRIMITIVE_ARRAY);
    return build_arithmetic(builder, OP_IOR, of_primitives, is_kind(builder, kind, CLASS_REFERENCE_ARRAY));
}

static Node *is_primitive(Builder *builder, const Call *call) {
    return is_kind(builder, kind_in(builder, call->arguments[0]), CLASS_PRIMITIVE);
}

static Node *constant_is_interface(Builder *builder, const Call *call) {
    return builder_int(builder, class_is_interface(call->arguments[0]->class));
}

static Node *new_array(Builder *builder, const Call *call) {
    static const Leaf array_class = {.function = "leaf_array_class", .effect = READS};
    Join done = {0};
    Node *class = build_leaf_call(builder, &array_class, TYPE_POINTER, call->arguments, 1);
    Node *none = graph_constant(builder->graph, NODE_NULL, TYPE_POINTER, NULL);
    Path missing = builder_branch(builder, build_compare(builder, EQUAL, class, none), false);
    Call direct = {call->method, (Node *[]){class, call->arguments[1]}, 2};
    Node *array = call_runtime_as_native(builder, &direct, ENTRY_new_array, TYPE_REF);
    join_add(builder, &done, &array, 1);
    builder_resume(builder, missing);
    array = build_fallback(builder, call);
    join_add(builder, &done, &array, 1);
    join_enter(builder, &done);
    done.values[0]->non_null = true;
    return done.values[0];
}

// The frames that Reflection.getCallerClass passes over are all in these packages.
static bool knows_caller(const Builder *builder, __attribute__((unused)) const Call *call) {
    const Scope *scope = builder->scope;
    if (!scope->caller || !(scope->method->flags & METHOD_CALLER_SENSITIVE)) {
        return false;
    }
    const char *name = scope->caller->method->owner->name;
    return !g_str_has_prefix(name, "java/lang/reflect/") && !g_str_has_prefix(name, "java/lang/invoke/") &&
           !g_str_has_prefix(name, "jdk/internal/reflect/");
}

static Node *caller_class(Builder *builder, __attribute__((unused)) const Call *call) {
    return build_mirror(builder, builder->scope->caller->method->owner);
}

static bool has_exponent_two(__attribute__((unused)) const Builder *builder, const Call *call) {
    return node_is_number(call->arguments[1], (Value){.d = 2}.j);
}

static Node *square(Builder *builder, const Call *call) {
    return build_arithmetic(builder, OP_DMUL, call->arguments[0], call->arguments[0]);
}

static bool is_wide(const Builder *builder, __attribute__((unused)) const Call *call) {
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

static const struct {
    const char *class_name;
    const char *name;
    const char *descriptor;
    Node *(*build)(Builder *builder, const Call *call);
    bool (*applies)(const Builder *builder, const Call *call); // NULL if always
} intrinsics[] = {
    {"jdk/internal/jvmc/Embedded", "isClosed", "()Z", is_closed, NULL},
    {"java/lang/Object", "getClass", "()Ljava/lang/Class;", get_class, NULL},
    {"java/lang/Object", "hashCode", "()I", hash_code, NULL},
    {"java/lang/Object", "clone", "()Ljava/lang/Object;", clone_object, NULL},
    {"java/lang/Class", "isInstance", "(Ljava/lang/Object;)Z", is_instance, NULL},
    {"java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", identity_hash_code, NULL},
    {"java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V", array_copy, NULL},
    {"java/lang/Thread", "currentThread", "()Ljava/lang/Thread;", current_thread, NULL},
    {"java/lang/StringLatin1", "charAt", "([BI)C", latin1_char_at, has_bytes},
    {"java/lang/StringUTF16", "getChar", "([BI)C", access_utf16, NULL},
    {"java/lang/StringUTF16", "putChar", "([BII)V", access_utf16, NULL},
    {"java/lang/ref/Reference", "reachabilityFence", "(Ljava/lang/Object;)V", reachability_fence, NULL},
    {"java/lang/ref/Reference", "refersTo0", "(Ljava/lang/Object;)Z", refers_to, NULL},
    {"java/lang/ref/PhantomReference", "refersTo0", "(Ljava/lang/Object;)Z", refers_to, NULL},
    {"java/lang/Class", "isArray", "()Z", is_array, NULL},
    {"java/lang/Class", "isPrimitive", "()Z", is_primitive, NULL},
    {"java/lang/Class", "isInterface", "()Z", constant_is_interface, is_on_constant_class},
    {"java/lang/Throwable", "fillInStackTrace", "(I)Ljava/lang/Throwable;", fill_in_stack_trace, is_hosted},
    {"java/lang/Math", "pow", "(DD)D", square, has_exponent_two},
    {"java/lang/reflect/Array", "newArray", "(Ljava/lang/Class;I)Ljava/lang/Object;", new_array, is_hosted},
    {"java/math/BigInteger", "implMultiplyToLen", "([II[II[I)[I", multiply_magnitudes, is_wide},
    {"jdk/internal/misc/Unsafe", "allocateInstance", "(Ljava/lang/Class;)Ljava/lang/Object;", allocate_instance,
     is_hosted},
    {"jdk/internal/reflect/Reflection", "getCallerClass", "()Ljava/lang/Class;", caller_class, knows_caller},
};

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
    for (size_t i = 0; i < G_N_ELEMENTS(intrinsics); i++) {
        if (method_is(method, intrinsics[i].class_name, intrinsics[i].name, intrinsics[i].descriptor) &&
            (!intrinsics[i].applies || intrinsics[i].applies(builder, call))) {
            *result = intrinsics[i].build(builder, call);
            return true;
        }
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
