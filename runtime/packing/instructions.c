// Walks a method's instructions, and marks the positions that its tables are likely to name.
#include <string.h>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"
#include "packing/coder.h"

typedef struct CodeWalk {
    Coder *coder;
    const uint8_t *start;
    uint32_t position; // of the current instruction
    uint32_t history;  // the last opcodes, a byte each
    uint32_t element;  // the last index in an array's initialiser
} CodeWalk;

static void mark_target(const CodeWalk *walk, uint32_t offset) {
    if (walk->position + offset < walk->coder->code_length) {
        walk->coder->marks[walk->position + offset] |= MARK_TARGET | MARK_STATEMENT;
    }
}

static uint32_t put_difference(Coder *coder, unsigned size, unsigned context, uint32_t base) {
    uint32_t difference = coder_peek(coder, size) - base;
    int32_t nearest = size == 4 ? (int32_t)difference : size == 2 ? (int16_t)difference : (int8_t)difference;
    return coder_put(coder, size, base + (uint32_t)coder_signed(coder, context, nearest));
}

static void put_switch(const CodeWalk *walk, Opcode opcode) {
    Coder *coder = walk->coder;
    coder_put(coder, 3 - walk->position % 4, 0);
    mark_target(walk, put_difference(coder, 4, CONTEXT_SWITCH, 0));
    uint32_t first = put_difference(coder, 4, CONTEXT_SWITCH + 1, 0);
    uint32_t count = opcode == OP_TABLESWITCH ? put_difference(coder, 4, CONTEXT_SWITCH + 1, first) - first + 1 : first;
    for (uint32_t i = 0, key = 0, target = 0; i < count && !coder->failed; i++) {
        key = opcode == OP_LOOKUPSWITCH ? put_difference(coder, 4, CONTEXT_SWITCH + 2, key) : 0;
        target = put_difference(coder, 4, CONTEXT_SWITCH + 3, target);
        mark_target(walk, target);
    }
}

static bool suits(Stream stream, unsigned tag) {
    switch (tag) {
    case CONSTANT_FIELD:
        return stream == STREAM_FIELD;
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD:
    case CONSTANT_INVOKE_DYNAMIC:
        return stream == STREAM_METHOD;
    case CONSTANT_CLASS:
        return stream == STREAM_TYPE;
    default:
        return stream == STREAM_LOADED && tag != CONSTANT_UTF8;
    }
}

// The hint tells whether the fresh constant and the predicted one are of the kind that the instruction needs.
static void put_constant_operand(Coder *coder, unsigned size, Stream stream) {
    unsigned predicted = coder->pool[coder->last_reference].successor;
    unsigned hint = 2 * suits(stream, coder->pool[coder_fresh_constant(coder, stream)].tag) +
                    (predicted < coder->pool_count && suits(stream, coder->pool[predicted].tag));
    coder_put(coder, size, coder_reference(coder, stream, hint, coder_peek(coder, size)));
}

// Codes the operands that have a model of their own, which come first.
static void put_leading_operands(CodeWalk *walk, Opcode opcode) {
    Coder *coder = walk->coder;
    if (opcode >= OP_LDC && opcode <= OP_LDC2_W) {
        put_constant_operand(coder, opcode == OP_LDC ? 1 : 2, STREAM_LOADED);
    } else if (opcode >= OP_GETSTATIC && opcode <= OP_INVOKEDYNAMIC) {
        put_constant_operand(coder, 2, opcode <= OP_PUTFIELD ? STREAM_FIELD : STREAM_METHOD);
    } else if (opcode == OP_NEW || opcode == OP_ANEWARRAY || opcode == OP_CHECKCAST || opcode == OP_INSTANCEOF) {
        put_constant_operand(coder, 2, STREAM_TYPE);
    } else if ((opcode >= OP_IFEQ && opcode <= OP_JSR) || opcode == OP_IFNULL || opcode == OP_IFNONNULL) {
        mark_target(walk, put_difference(coder, 2, CONTEXT_OPERAND + opcode, 0));
    } else if ((opcode == OP_BIPUSH || opcode == OP_SIPUSH) && (walk->history >> 8 & 0xff) == OP_DUP) {
        walk->element = put_difference(coder, opcode == OP_BIPUSH ? 1 : 2, CONTEXT_OPERAND + OP_DUP, walk->element);
    } else if (opcode == OP_SIPUSH) {
        put_difference(coder, 2, CONTEXT_OPERAND + opcode, 0);
    } else if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        put_switch(walk, opcode);
    } else if (opcode == OP_WIDE) {
        for (unsigned count = put_byte(coder, CONTEXT_OPERAND + opcode) == OP_IINC ? 2 : 1; count > 0; count--) {
            put_number(coder, 2, CONTEXT_OPERAND + OP_NOP);
        }
    }
}

static void put_operands(CodeWalk *walk, Opcode opcode) {
    Coder *coder = walk->coder;
    put_leading_operands(walk, opcode);
    // The last of several bytes is unlike the others, and so takes the context of an opcode that has no operands.
    uint32_t end = walk->position + opcode_info[opcode].length;
    for (uint32_t next = (uint32_t)(coder->next - walk->start); next < end; next++) {
        bool is_last = next + 1 == end && opcode_info[opcode].length > 2;
        put_byte(coder, CONTEXT_OPERAND + (is_last ? OP_ICONST_0 + (opcode == OP_IINC) : opcode));
    }
}

// What followed the last opcodes before is a better guide than the last one alone, while such guesses come true.
void packing_walk_instructions(Coder *coder) {
    CodeWalk walk = {.coder = coder, .start = coder->next};
    memset(coder->marks, 0, coder->code_length + 1);
    bool guessed_right = false;
    for (uint8_t mark = MARK_INSTRUCTION; walk.position < coder->code_length && !coder->failed;) {
        coder->marks[walk.position] |= mark;
        uint8_t *guess = &coder->opcode_guesses[walk.history * 0x9e3779b1 >> 22];
        Opcode opcode =
            put_byte(coder, CONTEXT_OPCODE + (guessed_right && *guess ? 256U + *guess : walk.history & 0xff));
        guessed_right = *guess == opcode;
        *guess = (uint8_t)opcode;
        walk.history = walk.history << 8 | opcode;
        if (opcode >= OPCODE_COUNT) {
            coder->failed = true;
            return;
        }
        if (opcode_info[opcode].length != 1) {
            put_operands(&walk, opcode);
        }
        bool may_end_statement = !*opcode_info[opcode].pushes || opcode == OP_POP || opcode == OP_PUTSTATIC ||
                                 (opcode >= OP_PUTFIELD && opcode <= OP_INVOKEINTERFACE);
        mark = MARK_INSTRUCTION | (may_end_statement ? MARK_STATEMENT : 0);
        walk.position = (uint32_t)(coder->next - walk.start);
    }
}
