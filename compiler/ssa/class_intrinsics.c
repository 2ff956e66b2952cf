// The intrinsics that give a Class object, or ask something of one.
#include "contract/abi.h"
#include "ssa/intrinsics.h"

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
    return build_unless_null(builder, call, is_instance_of_mirror);
}

static bool is_on_constant_class(G_GNUC_UNUSED const Builder *builder, const Call *call) {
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

// The frames that Reflection.getCallerClass passes over are all in these packages.
static bool knows_caller(const Builder *builder, G_GNUC_UNUSED const Call *call) {
    const Scope *scope = builder->scope;
    if (!scope->caller || !(scope->method->flags & METHOD_CALLER_SENSITIVE)) {
        return false;
    }
    const char *name = scope->caller->method->owner->name;
    return !g_str_has_prefix(name, "java/lang/reflect/") && !g_str_has_prefix(name, "java/lang/invoke/") &&
           !g_str_has_prefix(name, "jdk/internal/reflect/");
}

static Node *caller_class(Builder *builder, G_GNUC_UNUSED const Call *call) {
    return build_mirror(builder, builder->scope->caller->method->owner);
}

const Intrinsic class_intrinsics[] = {
    {"java/lang/Object", "getClass", "()Ljava/lang/Class;", get_class, NULL},
    {"java/lang/Class", "isInstance", "(Ljava/lang/Object;)Z", is_instance, NULL},
    {"java/lang/Class", "isArray", "()Z", is_array, NULL},
    {"java/lang/Class", "isPrimitive", "()Z", is_primitive, NULL},
    {"java/lang/Class", "isInterface", "()Z", constant_is_interface, is_on_constant_class},
    {"jdk/internal/reflect/Reflection", "getCallerClass", "()Ljava/lang/Class;", caller_class, knows_caller},
    {0},
};
