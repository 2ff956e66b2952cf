// Verification by type checking: one pass, which holds every jump to the stack map of its target.
#include "verifier/verification.h"

typedef struct Checker {
    Verifier *verifier;
    const State **declared; // by bytecode index
    State *last_raised;     // by handler: the variables seldom change from one instruction to the next
} Checker;

static void expect_assignable(Verifier *verifier, Type *type, Type *declared, const char *problem) {
    if (!verifier_is_assignable(verifier, type, declared)) {
        verifier_refuse_type(verifier, problem, type, declared->name);
    }
}

static void expect_fit(Verifier *verifier, const State *declared, const char *problem) {
    const State *state = &verifier->state;
    if (state->depth != declared->depth || (state->awaits_constructor && !declared->awaits_constructor)) {
        verifier_refuse(verifier, problem);
    }
    for (uint32_t i = 0; i < declared->local_count; i++) {
        expect_assignable(verifier, verifier_local(verifier, state, i), declared->locals[i], problem);
    }
    const Operand *wanted = declared->top;
    for (const Operand *operand = state->top; operand != wanted; operand = operand->below, wanted = wanted->below) {
        expect_assignable(verifier, operand->type, wanted->type, problem);
    }
}

static const State *declared_at(const Checker *checker, uint32_t bci, const char *place) {
    Verifier *verifier = checker->verifier;
    if (!checker->declared[bci]) {
        verifier_refuse(verifier, arena_format(&verifier->method_arena, "Expecting a stackmap frame at %s %u", place,
                                               (unsigned)bci));
    }
    return checker->declared[bci];
}

static void check_jump(const Checker *checker, uint32_t target) {
    expect_fit(checker->verifier, declared_at(checker, target, "branch target"),
               "Inconsistent stackmap frames at branch target");
}

static bool have_same_locals(const State *first, const State *second) {
    return first->locals == second->locals && first->local_count == second->local_count &&
           first->awaits_constructor == second->awaits_constructor;
}

static void check_handlers(const Checker *checker, State raising) {
    Verifier *verifier = checker->verifier;
    State working = verifier->state;
    for (uint32_t i = 0; i < verifier->code->handler_count; i++) {
        const ExceptionHandler *handler = &verifier->code->handlers[i];
        if (handler->start <= verifier->bci && verifier->bci < handler->end &&
            !have_same_locals(&checker->last_raised[i], &raising)) {
            verifier->state = raising;
            checker->last_raised[i] = raising;
            verifier_raise(verifier, handler);
            expect_fit(verifier, declared_at(checker, handler->target, "exception handler"),
                       "Stack map does not match the one at exception handler");
        }
    }
    verifier->state = working;
}

static void check_instruction(const Checker *checker, const Instruction *instruction) {
    Verifier *verifier = checker->verifier;
    State before = verifier->state;
    verifier_execute(verifier, instruction);
    if (bytecode_branches(instruction->opcode)) {
        check_jump(checker, instruction->target);
    }
    for (uint32_t i = 0; i < instruction->case_count; i++) {
        check_jump(checker, bytecode_switch_case(instruction, i).target);
    }
    check_handlers(checker, before);
    // A constructor that throws leaves its object fit for nothing, so a handler must accept it either way.
    if (instruction->opcode == OP_INVOKESPECIAL) {
        State after = verifier->state;
        after.awaits_constructor = before.awaits_constructor;
        check_handlers(checker, after);
    }
}

void verifier_check_types(Verifier *verifier) {
    const Code *code = verifier->code;
    if (attributes_find(code->attributes, SUBROUTINE_MARKS)) {
        verifier_refuse(verifier, "Subroutines have no stack maps");
    }
    Checker checker = {verifier, verifier_read_stack_maps(verifier),
                       verifier_allocate(verifier, code->handler_count, sizeof(State))};
    bool is_reached = true;
    for (uint32_t bci = 0; bci < code->length;) {
        verifier->bci = bci;
        const State *declared = checker.declared[bci];
        if (!is_reached && !declared) {
            verifier_refuse(verifier, "Expecting a stack map frame");
        }
        if (is_reached && declared) {
            expect_fit(verifier, declared, "Instruction type does not match stack map");
        }
        verifier->state = declared ? *declared : verifier->state;
        Instruction instruction = bytecode_decode(code->bytes, bci);
        check_instruction(&checker, &instruction);
        is_reached = bytecode_falls_through(instruction.opcode);
        bci = instruction.next;
    }
}
