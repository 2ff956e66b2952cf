// Completes the stack effects of opcodes.def with those that depend on an instruction's operands.
#include "classfile/stack_effect.h"

#include "classfile/descriptor.h"

// From POP to SWAP.
static const StackEffect shuffles[] = {
    {1, 'V', ""},     {2, 'V', ""},      {1, 'V', "00"},     {2, 'V', "010"}, {3, 'V', "0210"},
    {2, 'V', "1010"}, {3, 'V', "10210"}, {4, 'V', "103210"}, {2, 'V', "01"},
};

static char constant_letter(const ConstantPool *pool, unsigned index) {
    switch (pool->entries[index].tag) {
    case CONSTANT_INTEGER:
        return 'I';
    case CONSTANT_FLOAT:
        return 'F';
    case CONSTANT_LONG:
        return 'J';
    case CONSTANT_DOUBLE:
        return 'D';
    case CONSTANT_DYNAMIC:
        return descriptor_letter(constant_member(pool, index).descriptor);
    default:
        return 'L';
    }
}

static StackEffect field_effect(Opcode opcode, const char *descriptor) {
    char letter = descriptor_letter(descriptor);
    unsigned receiver = opcode == OP_GETFIELD || opcode == OP_PUTFIELD;
    if (opcode == OP_GETFIELD || opcode == OP_GETSTATIC) {
        return (StackEffect){receiver, letter, ""};
    }
    return (StackEffect){receiver + letter_slots(letter), 'V', ""};
}

static StackEffect call_effect(Opcode opcode, const char *descriptor) {
    unsigned pops = opcode != OP_INVOKESTATIC && opcode != OP_INVOKEDYNAMIC;
    const char *type = descriptor + 1;
    for (; *type != ')'; type = descriptor_skip(type)) {
        pops += letter_slots(*type);
    }
    return (StackEffect){pops, descriptor_letter(type + 1), ""};
}

static StackEffect fixed_effect(const OpcodeInfo *info) {
    StackEffect effect = {0, 'V', ""};
    for (const char *letter = info->pops; *letter; letter++) {
        effect.pops += letter_slots(*letter);
    }
    if (*info->pushes) {
        effect.result = *info->pushes;
    }
    return effect;
}

StackEffect stack_effect(const ConstantPool *pool, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    switch (opcode) {
    case OP_LDC:
        return (StackEffect){0, constant_letter(pool, instruction->index), ""};
    case OP_POP ... OP_SWAP:
        return shuffles[opcode - OP_POP];
    case OP_GETSTATIC ... OP_PUTFIELD:
        return field_effect(opcode, constant_member(pool, instruction->index).descriptor);
    case OP_INVOKEVIRTUAL ... OP_INVOKEDYNAMIC:
        return call_effect(opcode, constant_member(pool, instruction->index).descriptor);
    case OP_MULTIANEWARRAY:
        return (StackEffect){(unsigned)instruction->value, 'L', ""};
    default:
        return fixed_effect(&opcode_info[opcode]);
    }
}
