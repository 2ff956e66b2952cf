// Decodes instructions into their general form.
#include "classfile/bytecode.h"

#include "classfile/reader.h"

const OpcodeInfo opcode_info[OPCODE_COUNT] = {
#define OPCODE(name, number, length, pops, pushes) [number] = {#name, pops, pushes, length},
#include "classfile/opcodes.def"
#undef OPCODE
};

static int32_t signed_byte(uint8_t byte) {
    return (byte ^ 0x80) - 0x80;
}

static void decode_wide(Instruction *instruction, const uint8_t *at) {
    instruction->opcode = at[1];
    instruction->index = bytes_u2(at + 2);
    instruction->next = instruction->bci + 4;
    if (instruction->opcode == OP_IINC) {
        instruction->value = (int16_t)bytes_u2(at + 4);
        instruction->next += 2;
    }
}

// `cases` points at a table's low key, or at a lookup's first pair.
static void decode_switch(Instruction *instruction, const uint8_t *bytes) {
    uint32_t start = (instruction->bci + 4) & ~3U;
    const uint8_t *at = bytes + start;
    instruction->target = instruction->bci + bytes_u4(at);
    if (instruction->opcode == OP_TABLESWITCH) {
        instruction->case_count = bytes_u4(at + 8) - bytes_u4(at + 4) + 1;
        instruction->cases = at + 4;
        instruction->next = start + 12 + 4 * instruction->case_count;
    } else {
        instruction->case_count = bytes_u4(at + 4);
        instruction->cases = at + 8;
        instruction->next = start + 8 + 8 * instruction->case_count;
    }
}

// The short forms come in runs of four for each type.
static void decode_short_local(Instruction *instruction, Opcode first_short, Opcode first_general) {
    unsigned position = instruction->opcode - first_short;
    instruction->opcode = first_general + position / 4;
    instruction->index = position % 4;
}

Instruction bytecode_decode(const uint8_t *bytes, uint32_t bci) {
    const uint8_t *at = bytes + bci;
    Instruction instruction = {.opcode = *at, .bci = bci, .next = bci + opcode_info[*at].length};
    switch (*at) {
    case OP_ICONST_M1 ... OP_ICONST_5:
        instruction.opcode = OP_SIPUSH;
        instruction.value = *at - OP_ICONST_0;
        break;
    case OP_BIPUSH:
        instruction.opcode = OP_SIPUSH;
        instruction.value = signed_byte(at[1]);
        break;
    case OP_SIPUSH:
        instruction.value = (int16_t)bytes_u2(at + 1);
        break;
    case OP_LDC_W:
    case OP_LDC2_W:
        instruction.opcode = OP_LDC;
        instruction.index = bytes_u2(at + 1);
        break;
    case OP_LDC:
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_RET:
        instruction.index = at[1];
        break;
    case OP_ILOAD_0 ... OP_ALOAD_3:
        decode_short_local(&instruction, OP_ILOAD_0, OP_ILOAD);
        break;
    case OP_ISTORE_0 ... OP_ASTORE_3:
        decode_short_local(&instruction, OP_ISTORE_0, OP_ISTORE);
        break;
    case OP_IINC:
        instruction.index = at[1];
        instruction.value = signed_byte(at[2]);
        break;
    case OP_IFEQ ... OP_JSR:
    case OP_IFNULL:
    case OP_IFNONNULL:
        instruction.target = bci + (uint32_t)(int16_t)bytes_u2(at + 1);
        break;
    case OP_GOTO_W:
    case OP_JSR_W:
        instruction.opcode = *at == OP_GOTO_W ? OP_GOTO : OP_JSR;
        instruction.target = bci + bytes_u4(at + 1);
        break;
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH:
        decode_switch(&instruction, bytes);
        break;
    case OP_GETSTATIC ... OP_NEW:
    case OP_ANEWARRAY:
    case OP_CHECKCAST:
    case OP_INSTANCEOF:
        instruction.index = bytes_u2(at + 1);
        break;
    case OP_NEWARRAY:
        instruction.value = at[1];
        break;
    case OP_MULTIANEWARRAY:
        instruction.index = bytes_u2(at + 1);
        instruction.value = at[3];
        break;
    case OP_WIDE:
        decode_wide(&instruction, at);
        break;
    default:
        break;
    }
    return instruction;
}

SwitchCase bytecode_switch_case(const Instruction *instruction, uint32_t index) {
    const uint8_t *cases = instruction->cases;
    if (instruction->opcode == OP_TABLESWITCH) {
        uint32_t offset = bytes_u4(cases + 8 + 4 * (size_t)index);
        return (SwitchCase){(int32_t)(bytes_u4(cases) + index), instruction->bci + offset};
    }
    const uint8_t *pair = cases + 8 * (size_t)index;
    return (SwitchCase){(int32_t)bytes_u4(pair), instruction->bci + bytes_u4(pair + 4)};
}

bool bytecode_branches(Opcode opcode) {
    return (opcode >= OP_IFEQ && opcode <= OP_LOOKUPSWITCH && opcode != OP_RET) || opcode >= OP_IFNULL;
}

bool bytecode_falls_through(Opcode opcode) {
    bool leaves = (opcode >= OP_RET && opcode <= OP_RETURN) || opcode == OP_ATHROW;
    return !leaves && opcode != OP_GOTO && opcode != OP_GOTO_W;
}

uint32_t bytecode_switch_target(const Instruction *instruction, int32_t key) {
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        SwitchCase item = bytecode_switch_case(instruction, i);
        if (item.key == key) {
            return item.target;
        }
    }
    return instruction->target;
}

bool bytecode_condition_holds(unsigned condition, int64_t left, int64_t right) {
    bool outcomes[] = {left == right, left != right, (left < right), left >= right, (left > right), left <= right};
    return outcomes[condition];
}

const char *bytecode_shuffle(Opcode opcode) {
    static const char *const shuffles[] = {"1", "2", "100", "2101", "32012", "20101", "312012", "4230123", "210"};
    return shuffles[opcode - OP_POP];
}
