// The intrinsics of bare metal, which spare firmware the reflection that the library uses to learn constants.
#include "classes/messages.h"
#include "findings/stable_fields.h"
#include "ssa/builder.h"

// Each returns false if the arguments are not constant enough.
typedef bool Intrinsic(Builder *builder, const Call *call, Node **result);

static bool do_nothing(G_GNUC_UNUSED Builder *builder, G_GNUC_UNUSED const Call *call, G_GNUC_UNUSED Node **result) {
    return true;
}

static bool keeps_traces(Builder *builder, G_GNUC_UNUSED const Call *call, Node **result) {
    *result = builder_int(builder, program_keeps_traces(builder->program));
    return true;
}

static bool call_as_written(Builder *builder, const Call *call, Node **result) {
    build_initialization(builder, call->method->owner);
    *result = build_plain_call(builder, call);
    return true;
}

static bool primitive_class(Builder *builder, const Call *call, Node **result) {
    const Node *name = call->arguments[0];
    for (const char *letter = "ZBCSIJFDV"; name->kind == NODE_LITERAL && *letter; letter++) {
        if (strcmp(name->text, primitive_name(*letter)) == 0) {
            *result = build_mirror(builder, class_primitive(*letter));
            return true;
        }
    }
    return false;
}

static bool field_offset(Builder *builder, const Call *call, Node **result) {
    if (call->count != 3 || call->arguments[1]->kind != NODE_MIRROR || call->arguments[2]->kind != NODE_LITERAL) {
        return false;
    }
    const Field *field = class_declared_field(call->arguments[1]->class, call->arguments[2]->text, NULL);
    *result = field ? graph_number(builder->graph, TYPE_LONG, field->offset) : NULL;
    return field != NULL;
}

static bool array_layout(Builder *builder, const Call *call, Node **result) {
    const Node *mirror = call->arguments[1];
    if (mirror->kind != NODE_MIRROR || !class_is_array(mirror->class)) {
        return false;
    }
    bool is_scale = strcmp(call->method->name, "arrayIndexScale") == 0;
    // From JDK 25 on, an offset is a long.
    Type type = g_str_has_suffix(call->method->descriptor, "J") ? TYPE_LONG : TYPE_INT;
    *result = graph_number(builder->graph, type, is_scale ? 1 << mirror->class->element_shift : ARRAY_ELEMENTS_OFFSET);
    return true;
}

static bool access_register(Builder *builder, const Call *call, Node **result) {
    if (!method_is_static(call->method)) {
        return false;
    }
    bool reads = call->count == 1;
    Node *access = builder_node(builder, NODE_REGISTER, reads ? TYPE_INT : TYPE_VOID, call->arguments, call->count);
    access->bits = g_ascii_strtoll(strpbrk(call->method->name, "813"), NULL, 10);
    builder_append(builder, access);
    *result = reads ? access : NULL;
    return true;
}

// A NULL name matches any.
static const struct {
    const char *class_name;
    const char *name;
    Intrinsic *build;
} intrinsics[] = {
    {NULL, "registerNatives", do_nothing},
    {"java/lang/Object", "notify", do_nothing},
    {"java/lang/Object", "notifyAll", do_nothing},
    {"java/lang/Math", "ceil", call_as_written},            // picolibc 1.8's loses a carry, as for 2147483647.5
    {"java/lang/Math", "floor", call_as_written},           // likewise
    {"java/lang/Math", "fma", call_as_written},             // picolibc's rounds twice
    {"java/lang/Thread", "currentThread", call_as_written}, // so that it is reported as lacking
    {"java/lang/Class", "getPrimitiveClass", primitive_class},
    {"jdk/internal/misc/Unsafe", "objectFieldOffset", field_offset},
    {"jdk/internal/misc/Unsafe", "arrayBaseOffset", array_layout},
    {"jdk/internal/misc/Unsafe", "arrayIndexScale", array_layout},
    {"jdk/internal/jvmc/Natives", "keepsTraces", keeps_traces},
    {"jvmc/firmware/Registers", NULL, access_register},
};

static bool matches(const char *pattern, const char *name) {
    return !pattern || strcmp(pattern, name) == 0;
}

bool build_bare_metal_intrinsic(Builder *builder, const Call *call, Node **result) {
    for (size_t i = 0; i < G_N_ELEMENTS(intrinsics); i++) {
        if (matches(intrinsics[i].class_name, call->method->owner->name) &&
            matches(intrinsics[i].name, call->method->name)) {
            return intrinsics[i].build(builder, call, result);
        }
    }
    return false;
}

bool build_static_getter(Builder *builder, const Field *field) {
    Method *getter = field_getter(field);
    if (!getter) {
        return false;
    }
    Node *value = build_direct_call(builder, &(Call){getter, NULL, 0}, getter);
    if (builder->block) {
        scope_push(builder, value);
    }
    return true;
}
