// Decodes the instructions of a method that class_file_parse has accepted.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Opcode {
#define OPCODE(name, number, length, pops, pushes) OP_##name = (number),
#include "classfile/opcodes.def"
#undef OPCODE
    OPCODE_COUNT
} Opcode;

typedef struct OpcodeInfo {
    const char *name;
    const char *pops;
    const char *pushes;
    uint8_t length;
} OpcodeInfo;

extern const OpcodeInfo opcode_info[OPCODE_COUNT];

// An instruction in its general form: WIDE is folded in, ILOAD_0 reads as ILOAD, LDC_W and LDC2_W as LDC, GOTO_W as
// GOTO, JSR_W as JSR, and ICONST_n and BIPUSH as SIPUSH.
typedef struct Instruction {
    Opcode opcode;
    uint32_t bci;
    uint32_t next;        // where the following instruction starts
    uint32_t index;       // a local variable or a constant
    int32_t value;        // an immediate, an increment, NEWARRAY's type code or MULTIANEWARRAY's dimensions
    uint32_t target;      // of a branch; a switch's default
    uint32_t case_count;  // of a switch
    const uint8_t *cases; // for bytecode_switch_case
} Instruction;

typedef struct SwitchCase {
    int32_t key;
    uint32_t target;
} SwitchCase;

Instruction bytecode_decode(const uint8_t *bytes, uint32_t bci);
SwitchCase bytecode_switch_case(const Instruction *instruction, uint32_t index);

// Whether the instruction has a `target`.
bool bytecode_branches(Opcode opcode);
bool bytecode_falls_through(Opcode opcode);

uint32_t bytecode_switch_target(const Instruction *instruction, int32_t key);

// `condition` counts from IFEQ or from IF_ICMPEQ.
bool bytecode_condition_holds(unsigned condition, int64_t left, int64_t right);

// Describes POP to SWAP in digits: how many slots are taken, then which are put back, counted from the deepest.
const char *bytecode_shuffle(Opcode opcode);
