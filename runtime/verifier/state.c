// Changes the working state, by copying what is to differ.
#include "classfile/descriptor.h"
#include "verifier/verification.h"

void verifier_enter_method(Verifier *verifier) {
    const MemberInfo *method = verifier->method;
    Type **locals = (Type **)verifier_allocate(verifier, descriptor_slots(method->descriptor) + 1, sizeof(Type *));
    State state = {.locals = locals};
    if (!(method->access & ACC_STATIC)) {
        state.awaits_constructor = strcmp(method->name, "<init>") == 0 && verifier->class->super;
        locals[state.local_count++] = state.awaits_constructor ? verifier->uninitialized_this : verifier->self;
    }
    for (const char *parameter = method->descriptor + 1; *parameter != ')'; parameter = descriptor_skip(parameter)) {
        locals[state.local_count++] = verifier_value_type(verifier, parameter);
        if (letter_slots(*parameter) == 2) {
            locals[state.local_count++] = verifier->unusable;
        }
    }
    verifier->state = state;
}

static const Operand *stack_on(Verifier *verifier, const Operand *below, Type *type) {
    Operand *operand = verifier_allocate(verifier, 1, sizeof(Operand));
    *operand = (Operand){type, below};
    return operand;
}

void verifier_push_slot(Verifier *verifier, Type *type) {
    State *state = &verifier->state;
    if (state->depth == verifier->code->max_stack) {
        verifier_refuse(verifier, "Operand stack overflow");
    }
    state->top = stack_on(verifier, state->top, type);
    state->depth++;
}

void verifier_push(Verifier *verifier, Type *type) {
    verifier_push_slot(verifier, type);
    if (type_is_wide(type)) {
        verifier_push_slot(verifier, verifier->upper_half);
    }
}

Type *verifier_pop_slot(Verifier *verifier) {
    State *state = &verifier->state;
    const Operand *top = state->top;
    if (!top) {
        verifier_refuse(verifier, "Operand stack underflow");
    }
    state->top = top->below;
    state->depth--;
    return top->type;
}

Type *verifier_pop(Verifier *verifier, Type *wanted) {
    Type *type = verifier_pop_slot(verifier);
    bool is_wide = type == verifier->upper_half;
    type = is_wide ? verifier_pop_slot(verifier) : type;
    if (is_wide != type_is_wide(wanted) || !verifier_is_assignable(verifier, type, wanted)) {
        verifier_refuse_type(verifier, "Bad type on operand stack", type, wanted->name);
    }
    return type;
}

Type *verifier_local(const Verifier *verifier, const State *state, uint32_t index) {
    return index < state->local_count ? state->locals[index] : verifier->unusable;
}

static Type **copy_locals(Verifier *verifier, uint32_t least_count) {
    State *state = &verifier->state;
    uint32_t count = least_count > state->local_count ? least_count : state->local_count;
    Type **locals = (Type **)verifier_allocate(verifier, count, sizeof(Type *));
    for (uint32_t i = 0; i < count; i++) {
        locals[i] = verifier_local(verifier, state, i);
    }
    state->locals = locals;
    state->local_count = count;
    return locals;
}

void verifier_set_local(Verifier *verifier, uint32_t index, Type *type) {
    if (verifier_local(verifier, &verifier->state, index) == type) {
        return;
    }
    Type **locals = copy_locals(verifier, index + 1 + type_is_wide(type));
    locals[index] = type;
    if (type_is_wide(type)) {
        locals[index + 1] = verifier->unusable;
    }
    if (index > 0 && type_is_wide(locals[index - 1])) {
        locals[index - 1] = verifier->unusable;
    }
}

void verifier_set_stack(Verifier *verifier, Type *const *from_top, uint32_t count, const Operand *rest) {
    while (count > 0) {
        rest = stack_on(verifier, rest, from_top[--count]);
    }
    verifier->state.top = rest;
}

static void replace_operands(Verifier *verifier, const Type *old, Type *replacement) {
    uint32_t count = 0; // down to the deepest that changes
    uint32_t seen = 0;
    for (const Operand *operand = verifier->state.top; operand; operand = operand->below) {
        seen++;
        count = operand->type == old ? seen : count;
    }
    Type **types = (Type **)verifier_allocate(verifier, count, sizeof(Type *));
    const Operand *rest = verifier->state.top;
    for (uint32_t i = 0; rest && i < count; i++, rest = rest->below) {
        types[i] = rest->type == old ? replacement : rest->type;
    }
    verifier_set_stack(verifier, types, count, rest);
}

void verifier_replace(Verifier *verifier, const Type *old, Type *replacement) {
    Type **copy = NULL;
    for (uint32_t i = 0; i < verifier->state.local_count; i++) {
        if (verifier->state.locals[i] == old) {
            copy = copy ? copy : copy_locals(verifier, 0);
            copy[i] = replacement;
        }
    }
    replace_operands(verifier, old, replacement);
}

void verifier_raise(Verifier *verifier, const ExceptionHandler *handler) {
    const char *name =
        handler->catch_type ? verifier->code->pool->entries[handler->catch_type].text : "java/lang/Throwable";
    verifier->state.top = NULL;
    verifier->state.depth = 0;
    verifier_push_slot(verifier, verifier_class_type(verifier, name));
}
