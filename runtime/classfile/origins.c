// Computes the origins of operands as a dataflow.
#include "classfile/origins.h"

#include "classfile/dataflow.h"
#include "classfile/descriptor.h"
#include "classfile/stack_effect.h"

typedef struct OriginFlow {
    Dataflow flow;
    Arena *arena;
    Origins **states;
    Origins *working;
} OriginFlow;

static size_t size_for(uint32_t depth) {
    return sizeof(Origins) + depth * sizeof(uint32_t);
}

// Like HotSpot's messages, a handler forgets which variables were written.
static void raise_exception(Dataflow *flow, __attribute__((unused)) uint32_t bci,
                            __attribute__((unused)) const ExceptionHandler *handler) {
    Origins *working = ((OriginFlow *)flow)->working;
    working->written_locals = 0;
    working->depth = 1;
    working->stack[0] = ORIGIN_UNKNOWN;
}

static void execute(Dataflow *flow, const Instruction *instruction) {
    OriginFlow *self = (OriginFlow *)flow;
    const Origins *before = self->states[instruction->bci];
    Origins *after = memcpy(self->working, before, size_for(before->depth));
    if (instruction->opcode == OP_CHECKCAST) {
        return;
    }
    StackEffect effect = stack_effect(flow->code->pool, instruction);
    after->depth -= effect.pops;
    for (const char *digit = effect.copies; *digit; digit++) {
        after->stack[after->depth++] = before->stack[before->depth - 1 - (uint32_t)(*digit - '0')];
    }
    for (unsigned i = 0; i < letter_slots(effect.result); i++) {
        after->stack[after->depth++] = instruction->bci;
    }
    if (instruction->opcode >= OP_ISTORE && instruction->opcode <= OP_ASTORE &&
        instruction->index < ORIGINS_TRACKED_LOCALS) {
        after->written_locals |= (uint64_t)(effect.pops == 2 ? 3 : 1) << instruction->index;
    }
}

static bool merge(Dataflow *flow, uint32_t bci, bool is_first) {
    OriginFlow *self = (OriginFlow *)flow;
    const Origins *working = self->working;
    if (is_first) {
        self->states[bci] = arena_copy(self->arena, working, size_for(working->depth));
        return true;
    }
    Origins *state = self->states[bci];
    bool changed = working->written_locals & ~state->written_locals;
    state->written_locals |= working->written_locals;
    for (uint32_t i = 0; i < state->depth; i++) {
        if (state->stack[i] != working->stack[i] && state->stack[i] != ORIGIN_UNKNOWN) {
            state->stack[i] = ORIGIN_UNKNOWN;
            changed = true;
        }
    }
    return changed;
}

Origins **origins_compute(Arena *arena, const Code *code) {
    OriginFlow self = {
        .flow = {code, raise_exception, execute, merge},
        .arena = arena,
        .states = ARENA_NEW(arena, Origins *, code->length),
        .working = arena_allocate(arena, size_for(code->max_stack)),
    };
    dataflow_run(&self.flow, arena);
    return self.states;
}
