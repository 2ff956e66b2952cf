// Verification by type inference, for class files without stack maps. The parser has inlined their subroutines, so each
// call of one is checked with its own types.
#include <string.h>

#include "classfile/dataflow.h"
#include "classfile/reader.h"
#include "verifier/verification.h"

typedef struct Inference {
    Dataflow flow;
    Verifier *verifier;
    State *states;   // by bytecode index
    uint32_t *marks; // by bytecode index: 1 more than its subroutine mark, or 0
} Inference;

static Verifier *resume_at(Dataflow *flow, uint32_t bci) {
    const Inference *self = (Inference *)flow;
    self->verifier->bci = bci;
    self->verifier->state = self->states[bci];
    return self->verifier;
}

static void raise_exception(Dataflow *flow, uint32_t bci, const ExceptionHandler *handler) {
    verifier_raise(resume_at(flow, bci), handler);
}

static void execute(Dataflow *flow, const Instruction *instruction) {
    Verifier *verifier = resume_at(flow, instruction->bci);
    uint32_t mark = ((Inference *)flow)->marks[instruction->bci];
    if (mark == 1 + SUBROUTINE_CALL) {
        verifier_push(verifier, verifier->return_address);
        return;
    }
    if (mark && verifier_local(verifier, &verifier->state, mark - 1) != verifier->return_address) {
        verifier_refuse(verifier, "Register does not contain return address");
    }
    verifier_execute(verifier, instruction);
}

static bool merge_locals(Verifier *verifier, State *state) {
    const State *incoming = &verifier->state;
    if (state->locals == incoming->locals && state->local_count <= incoming->local_count) {
        return false;
    }
    Type **merged = NULL;
    for (uint32_t i = 0; i < state->local_count; i++) {
        Type *type = verifier_merge(verifier, state->locals[i], verifier_local(verifier, incoming, i));
        if (type != state->locals[i] && !merged) {
            merged = (Type **)verifier_allocate(verifier, state->local_count, sizeof(Type *));
            memcpy((void *)merged, (const void *)state->locals, i * sizeof(Type *));
        }
        if (merged) {
            merged[i] = type;
        }
    }
    state->locals = merged ? merged : state->locals;
    return merged != NULL;
}

static bool merge_operands(Verifier *verifier, State *state) {
    const Operand *incoming = verifier->state.top;
    if (state->depth != verifier->state.depth) {
        verifier_refuse(verifier, "Inconsistent stack height");
    }
    Type **merged = (Type **)verifier_allocate(verifier, state->depth, sizeof(Type *));
    uint32_t count = 0;
    bool changed = false;
    const Operand *old = state->top;
    for (; old != incoming; old = old->below, incoming = incoming->below) {
        merged[count] = verifier_merge(verifier, old->type, incoming->type);
        if (merged[count] == verifier->unusable) {
            verifier_refuse_type(verifier, "Mismatched stack types", incoming->type, old->type->name);
        }
        changed |= merged[count++] != old->type;
    }
    if (changed) {
        State working = verifier->state;
        verifier_set_stack(verifier, merged, count, old);
        state->top = verifier->state.top;
        verifier->state = working;
    }
    return changed;
}

static bool merge(Dataflow *flow, uint32_t bci, bool is_first) {
    const Inference *self = (Inference *)flow;
    Verifier *verifier = self->verifier;
    State *state = &self->states[bci];
    if (is_first) {
        *state = verifier->state;
        return true;
    }
    bool changed = verifier->state.awaits_constructor && !state->awaits_constructor;
    state->awaits_constructor |= changed;
    changed |= merge_operands(verifier, state);
    changed |= merge_locals(verifier, state);
    return changed;
}

void verifier_infer_types(Verifier *verifier) {
    const Code *code = verifier->code;
    Inference self = {{code, raise_exception, execute, merge},
                      verifier,
                      verifier_allocate(verifier, code->length, sizeof(State)),
                      verifier_allocate(verifier, code->length, sizeof(uint32_t))};
    for (Reader marks = attribute_reader(attributes_find(code->attributes, SUBROUTINE_MARKS));
         !reader_finished(&marks);) {
        uint32_t bci = reader_u2(&marks);
        self.marks[bci] = 1U + reader_u2(&marks);
    }
    dataflow_run(&self.flow, &verifier->method_arena);
}
