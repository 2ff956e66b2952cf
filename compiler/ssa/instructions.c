// Translates one instruction: the simple ones here, and the rest by handing them on.
#include "classfile/descriptor.h"
#include "ssa/builder.h"

static Node **local_variable(Builder *builder, uint32_t index, char letter) {
    if (index + letter_slots(letter) > builder->scope->flow->code->max_locals) {
        builder_abandon(builder);
    }
    return &builder->scope->slots[index];
}

static Node *load_local(Builder *builder, uint32_t index, char letter) {
    Node *value = *local_variable(builder, index, letter);
    if (!value || value->type != type_of_letter(letter)) {
        builder_abandon(builder);
    }
    return value;
}

static void store_local(Builder *builder, uint32_t index, char letter) {
    *local_variable(builder, index, letter) = scope_pop(builder, type_of_letter(letter));
}

static void shuffle_stack(Builder *builder, Opcode opcode) {
    const char *shuffle = bytecode_shuffle(opcode);
    Scope *scope = builder->scope;
    const Code *code = scope->flow->code;
    uint32_t count = (uint32_t)(*shuffle++ - '0');
    if (scope->top < code->max_locals + count ||
        scope->top - count + strlen(shuffle) > (size_t)code->max_locals + code->max_stack) {
        builder_abandon(builder);
    }
    Node *taken[4];
    scope->top -= count;
    memcpy((void *)taken, (void *)&scope->slots[scope->top], count * sizeof(Node *));
    for (; *shuffle; shuffle++) {
        scope->slots[scope->top++] = taken[*shuffle - '0'];
    }
}

static Node *small_constant(Graph *graph, Opcode opcode) {
    if (opcode <= OP_LCONST_1) {
        return graph_number(graph, TYPE_LONG, opcode - OP_LCONST_0);
    }
    if (opcode <= OP_FCONST_2) {
        return graph_number(graph, TYPE_FLOAT, (Value){.f = (float)(opcode - OP_FCONST_0)}.i);
    }
    return graph_number(graph, TYPE_DOUBLE, (Value){.d = opcode - OP_DCONST_0}.j);
}

static void load_constant(Builder *builder, const Instruction *instruction) {
    unsigned index = instruction->index;
    static const Type number_types[] = {TYPE_INT, TYPE_FLOAT, TYPE_LONG, TYPE_DOUBLE};
    ConstantPool *pool = builder->scope->flow->code->pool;
    const Constant *constant = &pool->entries[index];
    if (constant->tag >= CONSTANT_INTEGER && constant->tag <= CONSTANT_DOUBLE) {
        Type type = number_types[constant->tag - CONSTANT_INTEGER];
        scope_push(builder, graph_number(builder->graph, type, (int64_t)constant->bits));
    } else if (constant->tag == CONSTANT_STRING) {
        Node *literal = graph_constant(builder->graph, NODE_LITERAL, TYPE_REF, g_intern_string(constant->text));
        literal->non_null = true;
        node_set_type(literal, builder_library_class(builder, "java/lang/String"), true);
        scope_push(builder, literal);
    } else if (constant->tag == CONSTANT_CLASS) {
        Failure failure;
        Class *class = resolve_class(pool, index, &failure);
        if (class) {
            scope_push(builder, build_mirror(builder, class));
        } else {
            build_failure(builder, &failure);
        }
    } else {
        build_call_instruction(builder, instruction);
    }
}

static void compute(Builder *builder, Opcode opcode) {
    const char *pops = opcode_info[opcode].pops;
    Node *right = pops[1] ? scope_pop(builder, type_of_letter(pops[1])) : NULL;
    Node *left = scope_pop(builder, type_of_letter(pops[0]));
    scope_push(builder, build_arithmetic(builder, opcode, left, right));
}

static void increment(Builder *builder, const Instruction *instruction) {
    Node *old = load_local(builder, instruction->index, 'I');
    builder->scope->slots[instruction->index] =
        build_arithmetic(builder, OP_IADD, old, builder_int(builder, instruction->value));
}

static void return_from_method(Builder *builder) {
    char letter = descriptor_letter(descriptor_result(builder->scope->method->descriptor));
    Node *result = letter == 'V' ? NULL : build_narrow(builder, letter, scope_pop(builder, type_of_letter(letter)));
    join_add(builder, &builder->scope->returned, &result, result != NULL);
}

// Null passes a type test without the class being resolved.
static void test_type(Builder *builder, const Instruction *instruction) {
    Node *object = scope_pop(builder, TYPE_REF);
    bool is_cast = instruction->opcode == OP_CHECKCAST;
    Failure failure;
    Class *class = resolve_class(builder->scope->flow->code->pool, instruction->index, &failure);
    if (class && is_cast) {
        build_cast(builder, NODE_CHECK_CAST, object, class);
        scope_push(builder, object);
    } else if (class) {
        scope_push(builder, build_widen(builder, build_instance_of(builder, object, class)));
    } else {
        Node *null = graph_zero(builder->graph, TYPE_REF);
        Path is_null = builder_branch(builder, build_compare(builder, EQUAL, object, null), false);
        if (builder->block) {
            build_failure(builder, &failure);
        }
        builder_resume(builder, is_null);
        scope_push(builder, is_cast ? null : builder_int(builder, 0));
    }
}

static Node *pop_checked(Builder *builder) {
    Node *object = scope_pop(builder, TYPE_REF);
    build_null_check(builder, object);
    return object;
}

static void use_monitor(Builder *builder, NodeKind kind) {
    Node *object = pop_checked(builder);
    APPEND(builder, kind, TYPE_VOID, object);
}

void build_instruction(Builder *builder, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    switch ((int)opcode) {
    case OP_NOP:
        break;
    case OP_ACONST_NULL:
        scope_push(builder, graph_zero(builder->graph, TYPE_REF));
        break;
    case OP_SIPUSH:
        scope_push(builder, builder_int(builder, instruction->value));
        break;
    case OP_LCONST_0 ... OP_DCONST_1:
        scope_push(builder, small_constant(builder->graph, opcode));
        break;
    case OP_LDC:
        load_constant(builder, instruction);
        break;
    case OP_ILOAD ... OP_ALOAD:
        scope_push(builder, load_local(builder, instruction->index, *opcode_info[opcode].pushes));
        break;
    case OP_ISTORE ... OP_ASTORE:
        store_local(builder, instruction->index, *opcode_info[opcode].pops);
        break;
    case OP_IALOAD ... OP_SALOAD:
    case OP_IASTORE ... OP_SASTORE:
        build_element_instruction(builder, opcode);
        break;
    case OP_POP ... OP_SWAP:
        shuffle_stack(builder, opcode);
        break;
    case OP_IADD ... OP_LXOR:
    case OP_I2L ... OP_DCMPG:
        compute(builder, opcode);
        break;
    case OP_IINC:
        increment(builder, instruction);
        break;
    case OP_IFEQ ... OP_IF_ACMPNE:
    case OP_IFNULL:
    case OP_IFNONNULL:
        build_conditional(builder, instruction);
        break;
    case OP_GOTO:
        build_goto(builder, instruction->target);
        break;
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH:
        build_switch(builder, instruction);
        break;
    case OP_IRETURN ... OP_RETURN:
        return_from_method(builder);
        break;
    case OP_GETSTATIC ... OP_PUTFIELD:
        build_field_instruction(builder, instruction);
        break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        build_call_instruction(builder, instruction);
        break;
    case OP_NEW ... OP_ANEWARRAY:
    case OP_MULTIANEWARRAY:
        build_allocation_instruction(builder, instruction);
        break;
    case OP_ARRAYLENGTH:
        scope_push(builder, build_length(builder, pop_checked(builder)));
        break;
    case OP_ATHROW:
        build_throw(builder, pop_checked(builder));
        break;
    case OP_CHECKCAST:
    case OP_INSTANCEOF:
        test_type(builder, instruction);
        break;
    case OP_MONITORENTER:
        use_monitor(builder, NODE_MONITOR_ENTER);
        break;
    case OP_MONITOREXIT:
        use_monitor(builder, NODE_MONITOR_EXIT);
        break;
    default:
        builder_abandon(builder);
    }
}
