// Turns a method's bytecode into operations. Nothing is resolved here: see link.c.
#include "interpreter/routine.h"
#include "interpreter/slots.h"
#include "interpreter/statistics.h"
#include "options/options.h"

Operation *operation_at(const Routine *routine, uint32_t bci) {
    uint32_t low = 0;
    uint32_t high = routine->operation_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (routine->operations[middle].bci < bci) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &routine->operations[low];
}

static const SwitchTable *translate_switch(const Routine *routine, const Instruction *instruction, Arena *arena) {
    SwitchTable *table = arena_allocate(arena, sizeof(SwitchTable) + instruction->case_count * sizeof(SwitchTarget));
    table->count = instruction->case_count;
    table->otherwise = operation_at(routine, instruction->target);
    for (uint32_t i = 0; i < table->count; i++) {
        SwitchCase item = bytecode_switch_case(instruction, i);
        table->cases[i] = (SwitchTarget){item.key, operation_at(routine, item.target)};
    }
    return table;
}

static unsigned translate_pool_constant(const Constant *constant, Operand *operand) {
    switch (constant->tag) {
    case CONSTANT_INTEGER:
    case CONSTANT_FLOAT:
        operand->bits = constant->bits;
        return QUICK_CONSTANT;
    case CONSTANT_LONG:
    case CONSTANT_DOUBLE:
        operand->bits = constant->bits;
        return QUICK_WIDE_CONSTANT;
    default:
        return OP_LDC;
    }
}

static unsigned translate_constant(const Routine *routine, const Instruction *instruction, Operand *operand) {
    Opcode opcode = instruction->opcode;
    switch (opcode) {
    case OP_LDC:
        return translate_pool_constant(&routine->code->pool->entries[instruction->index], operand);
    case OP_LCONST_0 ... OP_LCONST_1:
        operand->bits = opcode - OP_LCONST_0;
        return QUICK_WIDE_CONSTANT;
    case OP_DCONST_0 ... OP_DCONST_1:
        operand->bits = from_double(opcode - OP_DCONST_0);
        return QUICK_WIDE_CONSTANT;
    case OP_FCONST_0 ... OP_FCONST_2:
        operand->bits = from_float((float)(opcode - OP_FCONST_0));
        return QUICK_CONSTANT;
    default:
        operand->bits = opcode == OP_SIPUSH ? (uint32_t)instruction->value : 0;
        return QUICK_CONSTANT;
    }
}

static uint16_t local_distance(const Routine *routine, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    bool is_wide = opcode == OP_LLOAD || opcode == OP_DLOAD || opcode == OP_LSTORE || opcode == OP_DSTORE;
    return (uint16_t)(routine->local_count - 1 - instruction->index - is_wide);
}

// Slots have no types, so one load and one store serve every value of a size.
static Opcode untyped(Opcode opcode) {
    switch (opcode) {
    case OP_FLOAD:
    case OP_ALOAD:
        return OP_ILOAD;
    case OP_FSTORE:
    case OP_ASTORE:
        return OP_ISTORE;
    case OP_DLOAD:
        return OP_LLOAD;
    case OP_DSTORE:
        return OP_LSTORE;
    default:
        return opcode;
    }
}

static bool needs_full_return(const Routine *routine) {
    char letter = routine->result_letter;
    return routine->method->access & ACC_SYNCHRONIZED || letter == 'Z' || letter == 'B' || letter == 'C' ||
           letter == 'S';
}

// Fills in the operands and returns the code.
static unsigned translate(const Routine *routine, const Instruction *instruction, Operation *operation, Arena *arena) {
    Opcode opcode = instruction->opcode;
    operation->index = (uint16_t)instruction->index;
    switch (opcode) {
    case OP_ACONST_NULL ... OP_LDC:
        return translate_constant(routine, instruction, &operation->operand);
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_IINC:
        operation->index = local_distance(routine, instruction);
        operation->operand.value = instruction->value;
        return untyped(opcode);
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH:
        operation->operand.table = translate_switch(routine, instruction, arena);
        return opcode;
    case OP_IRETURN ... OP_RETURN:
        return needs_full_return(routine) ? QUICK_FULL_RETURN : opcode;
    case OP_NEWARRAY:
        operation->index = (uint16_t)instruction->value;
        return opcode;
    case OP_MULTIANEWARRAY:
        operation->operand.value = instruction->value;
        return opcode;
    default:
        if (bytecode_branches(opcode)) {
            operation->operand.target = operation_at(routine, instruction->target);
        }
        return opcode;
    }
}

void operations_translate(Routine *routine, Arena *arena) {
    const Code *code = routine->code;
    bool counts = vm_options.print_interpreted || vm_options.profile_file;
    unsigned stride = counts ? 2 : 1;
    for (uint32_t bci = 0; bci < code->length; bci = bytecode_decode(code->bytes, bci).next) {
        routine->operation_count += stride;
    }
    routine->operations = ARENA_NEW(arena, Operation, routine->operation_count);
    Operation *end = routine->operations + routine->operation_count;

    // Branches find their targets by bytecode index, so every operation gets that first.
    uint32_t bci = 0;
    for (Operation *operation = routine->operations; operation < end; operation += stride) {
        atomic_init(&operation->code, QUICK_COUNT);
        operation[0].bci = operation[stride - 1].bci = bci;
        bci = bytecode_decode(code->bytes, bci).next;
    }
    for (Operation *operation = routine->operations + stride - 1; operation < end; operation += stride) {
        Instruction instruction = bytecode_decode(code->bytes, operation->bci);
        atomic_init(&operation->code, (uint16_t)translate(routine, &instruction, operation, arena));
    }
    for (Operation *operation = routine->operations + 1; operation < end; operation++) {
        operation_fuse_with_previous(operation);
    }
    if (counts) {
        interpreter_track(routine);
    }
}
