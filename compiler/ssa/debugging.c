// Translates the instructions of a method that a debugger will step through: see debug/debuggable.h.
#include "ssa/builder.h"

static bool starts_line(const Scope *scope, uint32_t bci) {
    const Code *code = scope->flow->code;
    return bci == scope->flow_block->start || code_line(code, bci) != code_line(code, bci - 1);
}

// With a shared block for all returns, a step would go from one return statement to another.
static void return_here(Builder *builder) {
    Join *returned = &builder->scope->returned;
    if (join_enter(builder, returned)) {
        builder_end(builder, builder_node(builder, NODE_RETURN, TYPE_VOID, returned->values, returned->count));
    }
    *returned = (Join){0};
}

void build_debuggable_instruction(Builder *builder, const Instruction *instruction) {
    const Scope *scope = builder->scope;
    Opcode opcode = instruction->opcode;
    if (starts_line(scope, instruction->bci)) {
        builder_append(builder, graph_new_node(builder->graph, NODE_START_LINE, TYPE_VOID));
    }
    build_instruction(builder, instruction);
    if ((opcode >= OP_ISTORE && opcode <= OP_ASTORE) || opcode == OP_IINC) {
        APPEND(builder, NODE_SHOW_LOCAL, TYPE_VOID, scope->slots[instruction->index])->bits = instruction->index;
    } else if (opcode >= OP_IRETURN && opcode <= OP_RETURN && !scope->lock) {
        return_here(builder);
    }
}
