// What each instruction demands of the working state, and does to it. The parser has checked the operands.
#include "classfile/descriptor.h"
#include "classfile/stack_effect.h"
#include "verifier/verification.h"

static const char bad_operand[] = "Bad type on operand stack";

// In the order of the instructions from ILOAD, ISTORE, IALOAD, IASTORE and IRETURN on.
static const char letters_by_opcode[] = "IJFDLBCS";

static Type *integer(Verifier *verifier) {
    return verifier_primitive(verifier, 'I');
}

static bool is_reference(const Type *type) {
    return type->kind >= KIND_UNINITIALIZED;
}

static Type *pop_reference(Verifier *verifier) {
    Type *type = verifier_pop_slot(verifier);
    if (!is_reference(type)) {
        verifier_refuse_type(verifier, bad_operand, type, "reference");
    }
    return type;
}

static void load_local(Verifier *verifier, char letter, uint32_t index) {
    Type *type = verifier_local(verifier, &verifier->state, index);
    if (letter == 'L' ? !is_reference(type) : type->letter != letter) {
        verifier_refuse_type(verifier, "Bad local variable type", type,
                             letter == 'L' ? "reference" : verifier_primitive(verifier, letter)->name);
    }
    verifier_push(verifier, type);
}

static void store_local(Verifier *verifier, char letter, uint32_t index) {
    const Operand *top = verifier->state.top;
    Type *type = NULL;
    if (letter != 'L') {
        type = verifier_pop(verifier, verifier_primitive(verifier, letter));
    } else {
        type = top && top->type == verifier->return_address ? verifier_pop_slot(verifier) : pop_reference(verifier);
    }
    verifier_set_local(verifier, index, type);
}

static void increment(Verifier *verifier, uint32_t index) {
    const Type *type = verifier_local(verifier, &verifier->state, index);
    if (type != integer(verifier)) {
        verifier_refuse_type(verifier, "Bad local variable type", type, "int");
    }
}

// Returns the component type, which for null is null. A letter of 0 accepts any array.
static Type *pop_array(Verifier *verifier, char letter) {
    Type *array = verifier_pop_slot(verifier);
    if (array->kind == KIND_NULL) {
        return array;
    }
    if (array->kind == KIND_ARRAY) {
        int found = array->component->letter ? array->component->letter : 'L';
        if (!letter || found == letter || (found == 'Z' && letter == 'B')) {
            return array->component;
        }
    }
    verifier_refuse_type(verifier, bad_operand, array, "the instruction's kind of array");
}

static void load_element(Verifier *verifier, char letter) {
    verifier_pop(verifier, integer(verifier));
    Type *component = pop_array(verifier, letter);
    verifier_push(verifier, letter == 'L' ? component : verifier_value_type(verifier, &letter));
}

static void store_element(Verifier *verifier, char letter) {
    verifier_pop(verifier, letter == 'L' ? verifier->object : verifier_value_type(verifier, &letter));
    verifier_pop(verifier, integer(verifier));
    pop_array(verifier, letter);
}

static Type *constant_type(Verifier *verifier, const Instruction *instruction) {
    const ConstantPool *pool = verifier->code->pool;
    switch (pool->entries[instruction->index].tag) {
    case CONSTANT_STRING:
        return verifier_class_type(verifier, "java/lang/String");
    case CONSTANT_CLASS:
        return verifier_class_type(verifier, "java/lang/Class");
    case CONSTANT_METHOD_HANDLE:
        return verifier_class_type(verifier, "java/lang/invoke/MethodHandle");
    case CONSTANT_METHOD_TYPE:
        return verifier_class_type(verifier, "java/lang/invoke/MethodType");
    case CONSTANT_DYNAMIC:
        return verifier_value_type(verifier, constant_member(pool, instruction->index).descriptor);
    default:
        return verifier_primitive(verifier, stack_effect(pool, instruction).result);
    }
}

// These move a group of one or two slots, perhaps past another group. No group may end inside a value.
static void shuffle(Verifier *verifier, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    StackEffect effect = stack_effect(verifier->code->pool, instruction);
    unsigned moved = opcode == OP_POP2 || (opcode >= OP_DUP2 && opcode <= OP_DUP2_X2) ? 2 : 1;
    Type *popped[STACK_EFFECT_MOST_COPIES] = {NULL};
    for (unsigned i = 0; i < effect.pops; i++) {
        popped[i] = verifier_pop_slot(verifier);
        bool ends_group = i + 1 == moved || i + 1 == effect.pops;
        if (popped[i] == verifier->unusable || (ends_group && popped[i] == verifier->upper_half)) {
            verifier_refuse_type(verifier, bad_operand, popped[i], "a whole value");
        }
    }
    for (const char *digit = effect.copies; *digit; digit++) {
        verifier_push_slot(verifier, popped[*digit - '0']);
    }
}

static void leave(Verifier *verifier, Opcode opcode) {
    const char *result = descriptor_result(verifier->method->descriptor);
    if ((opcode == OP_RETURN) != (*result == 'V')) {
        verifier_refuse(verifier,
                        *result == 'V' ? "Method does not expect a return value" : "Method expects a return value");
    }
    if (opcode == OP_RETURN) {
        if (verifier->state.awaits_constructor) {
            verifier_refuse(verifier, "Constructor must call super() or this() before return");
        }
        return;
    }
    Type *type = opcode == OP_ARETURN
                     ? pop_reference(verifier)
                     : verifier_pop(verifier, verifier_primitive(verifier, letters_by_opcode[opcode - OP_IRETURN]));
    Type *wanted = verifier_value_type(verifier, result);
    if (!verifier_is_assignable(verifier, type, wanted)) {
        verifier_refuse_type(verifier, "Bad return type", type, wanted->name);
    }
}

// An object that this instruction made earlier must not pass for the new one.
static void create(Verifier *verifier, uint32_t bci) {
    Type *type = verifier_created_at(verifier, bci);
    verifier_replace(verifier, type, verifier->unusable);
    verifier_push(verifier, type);
}

static Type *named_type(Verifier *verifier, const Instruction *instruction) {
    return verifier_class_type(verifier, verifier->code->pool->entries[instruction->index].text);
}

static void create_array(Verifier *verifier, const Instruction *instruction) {
    static const char letters_by_type_code[] = "....ZCFDBSIJ";
    Opcode opcode = instruction->opcode;
    for (int32_t lengths = opcode == OP_MULTIANEWARRAY ? instruction->value : 1; lengths > 0; lengths--) {
        verifier_pop(verifier, integer(verifier));
    }
    Type *type = opcode == OP_NEWARRAY ? verifier_primitive(verifier, letters_by_type_code[instruction->value])
                                       : named_type(verifier, instruction);
    verifier_push(verifier, opcode == OP_MULTIANEWARRAY ? type : verifier_array_of(verifier, type));
}

// An instruction whose effect opcodes.def gives in full.
static void compute(Verifier *verifier, const OpcodeInfo *info) {
    for (size_t i = strlen(info->pops); i-- > 0;) {
        if (info->pops[i] == 'L') {
            pop_reference(verifier);
        } else {
            verifier_pop(verifier, verifier_primitive(verifier, info->pops[i]));
        }
    }
    if (*info->pushes) {
        verifier_push(verifier, verifier_primitive(verifier, *info->pushes));
    }
}

void verifier_execute(Verifier *verifier, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    switch (opcode) {
    case OP_ACONST_NULL:
        verifier_push(verifier, verifier->null);
        break;
    case OP_LDC:
        verifier_push(verifier, constant_type(verifier, instruction));
        break;
    case OP_ILOAD ... OP_ALOAD:
        load_local(verifier, letters_by_opcode[opcode - OP_ILOAD], instruction->index);
        break;
    case OP_ISTORE ... OP_ASTORE:
        store_local(verifier, letters_by_opcode[opcode - OP_ISTORE], instruction->index);
        break;
    case OP_IINC:
        increment(verifier, instruction->index);
        break;
    case OP_IALOAD ... OP_SALOAD:
        load_element(verifier, letters_by_opcode[opcode - OP_IALOAD]);
        break;
    case OP_IASTORE ... OP_SASTORE:
        store_element(verifier, letters_by_opcode[opcode - OP_IASTORE]);
        break;
    case OP_POP ... OP_SWAP:
        shuffle(verifier, instruction);
        break;
    case OP_IRETURN ... OP_RETURN:
        leave(verifier, opcode);
        break;
    case OP_GETSTATIC ... OP_PUTFIELD:
        verifier_access_field(verifier, instruction);
        break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        verifier_call(verifier, instruction);
        break;
    case OP_NEW:
        create(verifier, instruction->bci);
        break;
    case OP_NEWARRAY:
    case OP_ANEWARRAY:
    case OP_MULTIANEWARRAY:
        create_array(verifier, instruction);
        break;
    case OP_ARRAYLENGTH:
        pop_array(verifier, 0);
        verifier_push(verifier, integer(verifier));
        break;
    case OP_ATHROW:
        verifier_pop(verifier, verifier_class_type(verifier, "java/lang/Throwable"));
        break;
    case OP_CHECKCAST:
    case OP_INSTANCEOF:
        verifier_pop(verifier, verifier->object);
        verifier_push(verifier, opcode == OP_CHECKCAST ? named_type(verifier, instruction) : integer(verifier));
        break;
    default:
        compute(verifier, &opcode_info[opcode]);
    }
    if (instruction->next == verifier->code->length && bytecode_falls_through(opcode)) {
        verifier_refuse(verifier, "Control flow falls through code end");
    }
}
