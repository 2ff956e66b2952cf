// Translates allocation and the use of fields and array elements.
#include "classes/loader.h"
#include "classfile/descriptor.h"
#include "findings/findings.h"
#include "findings/stable_fields.h"
#include "prebuilt/prebuilt.h"
#include "ssa/builder.h"

Node *build_length(Builder *builder, Node *array) {
    if (array->kind == NODE_NEW_ARRAY) {
        return node_input(array, 0);
    }
    const Fact *known = facts_find(builder->facts, FACT_LENGTH, array, NULL);
    if (known) {
        return known->value;
    }
    Node *length = APPEND(builder, NODE_LENGTH, TYPE_INT, array);
    builder_learn(builder, (Fact){.kind = FACT_LENGTH, .subject = array, .value = length});
    return length;
}

static void check_bounds(Builder *builder, Node *array, Node *index) {
    build_null_check(builder, array);
    Node *length = build_length(builder, array);
    bool constant = index->kind == NODE_NUMBER && length->kind == NODE_NUMBER;
    if ((constant && index->bits >= 0 && index->bits < length->bits) ||
        facts_find(builder->facts, FACT_IN_BOUNDS, index, length)) {
        return;
    }
    APPEND(builder, NODE_CHECK_BOUNDS, TYPE_VOID, index, length);
    builder_learn(builder, (Fact){.kind = FACT_IN_BOUNDS, .subject = index, .key = length});
}

static void check_store(Builder *builder, Node *array, Node *value) {
    if (value->kind == NODE_NULL || (value->kind == NODE_LOAD_ELEMENT && node_input(value, 0) == array)) {
        return;
    }
    KnownType type = facts_type(builder->facts, array);
    if (!type.exact || !type.class->component ||
        facts_is_subtype(builder->facts, value, type.class->component) != YES) {
        APPEND(builder, NODE_CHECK_STORE, TYPE_VOID, array, value);
    }
}

// BASTORE serves both byte and boolean arrays, and keeps one bit for the latter.
static Node *narrow_for_byte_array(Builder *builder, Node *array, Node *value) {
    if (value->kind == NODE_WIDEN || node_is_number(value, 0) || node_is_number(value, 1)) {
        return value;
    }
    Node *booleans = graph_constant(builder->graph, NODE_CLASS, TYPE_POINTER, builder_library_class(builder, "[Z"));
    Node *is_bytes = build_widen(builder, build_compare(builder, NOT_EQUAL, build_class_of(builder, array), booleans));
    if (node_is_number(is_bytes, 1)) {
        return value;
    }
    Node *high_bits = build_arithmetic(builder, OP_IMUL, is_bytes, builder_int(builder, 0xfe));
    return build_arithmetic(builder, OP_IAND, value,
                            build_arithmetic(builder, OP_IOR, high_bits, builder_int(builder, 1)));
}

Node *build_element_access(Builder *builder, char array_letter, char letter, Node *array, Node *index, Node *value) {
    Node *access = value ? MAKE(builder, NODE_STORE_ELEMENT, TYPE_VOID, array, index, value)
                         : MAKE(builder, NODE_LOAD_ELEMENT, type_of_letter(letter), array, index);
    access->bits = (unsigned char)array_letter;
    access->letter = letter;
    return builder_append(builder, access);
}

void build_element_instruction(Builder *builder, Opcode opcode) {
    bool stores = opcode >= OP_IASTORE;
    char letter = "IJFDLBCS"[opcode - (stores ? OP_IASTORE : OP_IALOAD)];
    Node *value = stores ? scope_pop(builder, type_of_letter(letter)) : NULL;
    Node *index = scope_pop(builder, TYPE_INT);
    Node *array = scope_pop(builder, TYPE_REF);
    check_bounds(builder, array, index);
    if (value && letter == 'L') {
        check_store(builder, array, value);
    } else if (value && letter == 'B') {
        value = narrow_for_byte_array(builder, array, value);
    }
    Node *access = build_element_access(builder, letter, letter, array, index, value);
    if (!stores) {
        scope_push(builder, access);
    }
}

// The collector clears `referent` behind the program's back, and a remembered value would keep the object alive.
static Ordering ordering_of(const Field *field) {
    if (field->access & ACC_VOLATILE) {
        return ORDER_VOLATILE;
    }
    bool is_referent =
        strcmp(field->name, "referent") == 0 && strcmp(field->owner->name, "java/lang/ref/Reference") == 0;
    return is_referent ? ORDER_ACQUIRE : ORDER_PLAIN;
}

static Node *append_field_access(Builder *builder, Node *access, Field *field) {
    access->field = field;
    access->letter = descriptor_letter(field->descriptor);
    access->ordering = ordering_of(field);
    return builder_append(builder, access);
}

// The code that gives a stable field its value may also read it beforehand.
static bool is_settled(const Builder *builder, const Field *field) {
    for (const Scope *scope = builder->scope; scope; scope = scope->caller) {
        if (scope->method->owner == field->owner && *scope->method->name == '<') {
            return false;
        }
    }
    return field_is_stable(field);
}

// Nothing reads the library's Unsafe before it is set, and with no test the load itself can go.
static bool is_never_null(const Field *field) {
    static const char *const singletons[] = {"Ljdk/internal/misc/Unsafe;", "Ljdk/internal/misc/ScopedMemoryAccess;",
                                             NULL};
    if (field->access & ACC_STATIC) {
        return class_is_base(field->owner) && g_strv_contains(singletons, field->descriptor);
    }
    return strcmp(field->owner->name, "java/lang/String") == 0 && strcmp(field->name, "value") == 0;
}

static Node *load_field(Builder *builder, Node *base, Field *field) {
    bool settled = is_settled(builder, field);
    Node *value = facts_field_value(builder->facts, base, field, settled);
    if (value) {
        return value;
    }
    value =
        append_field_access(builder, MAKE(builder, NODE_LOAD_FIELD, type_of_letter(*field->descriptor), base), field);
    node_declare_type(value, field->owner->loader, field->descriptor);
    value->non_null = settled && is_never_null(field);
    // What a constructor reads may not be the value that its caller is to rely on.
    bool is_early = !settled && base->kind != NODE_STATICS && field_is_stable(field);
    if (ordering_of(field) == ORDER_PLAIN && !is_early) {
        builder_learn(builder, (Fact){.kind = FACT_LOADED, .subject = base, .key = field, .value = value});
    }
    return value;
}

static void store_field(Builder *builder, Node *base, Field *field, Node *value) {
    value = build_narrow(builder, descriptor_letter(field->descriptor), value);
    append_field_access(builder, MAKE(builder, NODE_STORE_FIELD, TYPE_VOID, base, value), field);
    if (ordering_of(field) == ORDER_PLAIN) {
        builder_learn(builder, (Fact){.kind = FACT_STORED, .subject = base, .key = field, .value = value});
    }
}

// The value of a stable field that an initialiser set at build time.
static Node *load_prebuilt(Builder *builder, Node *base, Field *field, Datum value) {
    Type type = type_of_letter(*field->descriptor);
    const Prebuilt *object = value.ref;
    if (type != TYPE_REF || !object) {
        return type == TYPE_REF ? graph_zero(builder->graph, type) : graph_number(builder->graph, type, value.j);
    }
    Node *node = load_field(builder, base, field);
    node->non_null = true;
    node_set_type(node, object->class, true);
    if (class_is_array(object->class)) {
        Node *length = builder_int(builder, (int32_t)object->length);
        builder_learn(builder, (Fact){.kind = FACT_LENGTH, .subject = node, .value = length});
    }
    return node;
}

void build_field_instruction(Builder *builder, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    Failure failure;
    Field *field = resolve_field(builder->scope->method, instruction->index, opcode, &failure);
    if (!field) {
        build_failure(builder, &failure);
        return;
    }
    if (opcode == OP_GETSTATIC && builder->program->target->bare_metal && build_static_getter(builder, field)) {
        return;
    }
    Type type = type_of_letter(*field->descriptor);
    int64_t bits = 0;
    if (opcode == OP_GETSTATIC && field_constant(field, &bits)) {
        if (!class_is_library(field->owner)) {
            build_initialization(builder, field->owner);
        }
        scope_push(builder, graph_number(builder->graph, type, bits));
        return;
    }
    Node *value = opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD ? scope_pop(builder, type) : NULL;
    Node *base = NULL;
    if (field->access & ACC_STATIC) {
        build_initialization(builder, field->owner);
        base = graph_constant(builder->graph, NODE_STATICS, TYPE_POINTER, field->owner);
    } else {
        base = scope_pop(builder, TYPE_REF);
        build_null_check(builder, base);
    }
    if (value) {
        store_field(builder, base, field, value);
    } else if (opcode == OP_GETSTATIC && prebuilt_initializes(builder->program, field->owner) &&
               field_is_stable(field) && !field_constant_value(field)) {
        scope_push(builder, load_prebuilt(builder, base, field, prebuilt_statics(field->owner)->slots[field->offset]));
    } else {
        scope_push(builder, load_field(builder, base, field));
    }
}

static Node *describe_allocation(Node *node, Class *class) {
    node->class = class;
    node->non_null = true;
    node_set_type(node, class, true);
    return node;
}

Node *build_new(Builder *builder, Class *class) {
    Node *object =
        builder_append(builder, describe_allocation(graph_new_node(builder->graph, NODE_NEW, TYPE_REF), class));
    if (class->flags & CLASS_FINALIZABLE) {
        build_runtime_call(builder, ENTRY_register_finalizer, TYPE_VOID, &object, 1);
    }
    return object;
}

Node *build_new_array(Builder *builder, Class *array_class, Node *length) {
    return builder_append(builder, describe_allocation(MAKE(builder, NODE_NEW_ARRAY, TYPE_REF, length), array_class));
}

// Allocating once the constructor's arguments are ready keeps the object young for the stores that fill it.
static void build_new_instruction(Builder *builder, Class *class) {
    if (class->kind != CLASS_INSTANCE || (class->access & (ACC_ABSTRACT | ACC_INTERFACE))) {
        Failure failure;
        g_autofree char *name = g_strdelimit(g_strdup(class->name), "/", '.');
        failure_set(&failure, "java/lang/InstantiationError", "%s", name);
        build_failure(builder, &failure);
        return;
    }
    build_initialization(builder, class);
    if (builder->allocates_eagerly) {
        scope_push(builder, build_new(builder, class));
    } else {
        scope_push(builder, describe_allocation(graph_new_node(builder->graph, NODE_UNBORN, TYPE_REF), class));
    }
}

static Node *build_multi_array(Builder *builder, Class *class, int32_t dimensions) {
    Node *lengths = build_new_array(builder, builder_library_class(builder, "[I"), builder_int(builder, dimensions));
    for (int32_t i = dimensions - 1; i >= 0; i--) {
        build_element_access(builder, 'I', 'I', lengths, builder_int(builder, i), scope_pop(builder, TYPE_INT));
    }
    Node *class_node = graph_constant(builder->graph, NODE_CLASS, TYPE_POINTER, class);
    Node *array = build_runtime_call(builder, ENTRY_new_multi_array, TYPE_REF, NODE_ARRAY(class_node, lengths));
    array->non_null = true;
    node_set_type(array, class, true);
    return array;
}

void build_allocation_instruction(Builder *builder, const Instruction *instruction) {
    enum { FIRST_TYPE_CODE = 4 };
    Opcode opcode = instruction->opcode;
    Failure failure;
    Class *class = opcode == OP_NEWARRAY
                       ? class_primitive("ZCFDBSIJ"[instruction->value - FIRST_TYPE_CODE])
                       : resolve_class(builder->scope->flow->code->pool, instruction->index, &failure);
    if (class && (opcode == OP_NEWARRAY || opcode == OP_ANEWARRAY)) {
        class = class_array_of(class, &failure);
    }
    if (!class) {
        build_failure(builder, &failure);
    } else if (opcode == OP_NEW) {
        build_new_instruction(builder, class);
    } else if (opcode == OP_MULTIANEWARRAY) {
        scope_push(builder, build_multi_array(builder, class, instruction->value));
    } else {
        scope_push(builder, build_new_array(builder, class, scope_pop(builder, TYPE_INT)));
    }
}
