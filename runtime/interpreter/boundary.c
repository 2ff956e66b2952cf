// Moves arguments and results between the interpreter's frames and compiled code, native methods and C callers.
#include "interpreter/activation.h"
#include "interpreter/services.h"
#include "loading/runtime_classes.h"
#include "threads/monitor.h"
#include "threads/virtual_waits.h"
#include "vm/exceptions.h"
#include "vm/faults.h"
#include "vm/handle.h"

static uintptr_t *place_address(Activation *activation, uintptr_t *stack, unsigned place) {
    return place < ARGUMENT_REGISTERS ? &activation->registers[place] : &stack[place - ARGUMENT_REGISTERS];
}

static Value incoming_argument(Activation *activation, const Routine *routine, unsigned index) {
    if (activation->given_arguments) {
        return activation->given_arguments[index];
    }
    Parameter parameter = routine->parameters[index];
    return place_load(place_address(activation, (uintptr_t *)(activation + 1), parameter.place), parameter.letter);
}

static Value run_synchronized_native(const Routine *routine, Value *arguments) {
    Object *lock = method_is_static(routine->method) ? class_mirror(routine->method->owner) : arguments[0].ref;
    HANDLE(lock);
    monitor_enter(lock);
    if (exception_pending()) {
        return void_value();
    }
    Value result = routine->native(arguments);
    Object *reference = routine->result_letter == 'L' && !exception_pending() ? result.ref : NULL;
    HANDLE(reference);
    service_unlock(lock);
    return routine->result_letter == 'L' ? ref_value(reference) : result;
}

static void throw_no_body(const Routine *routine, const Value *arguments) {
    if (routine->kind == ROUTINE_ABSTRACT) {
        throw_abstract_method(object_class(arguments[0].ref), routine->method);
    } else {
        throw_unsatisfied_link(routine->method);
    }
}

static Value run_native(Activation *activation, const Routine *routine, Value *arguments) {
    Value result = void_value();
    activation->native_arguments = arguments;
    activation->native = routine->kind == ROUTINE_NATIVE ? routine : NULL;
    if (!routine->native) {
        throw_no_body(routine, arguments);
    } else if (routine->method->access & ACC_SYNCHRONIZED) {
        result = run_synchronized_native(routine, arguments);
    } else {
        result = routine->native(arguments);
    }
    activation->native = NULL;
    return result;
}

Value activation_call_native(Activation *activation, const Routine *callee, Value *top) {
    Value arguments[callee->parameter_count + 1];
    arguments[0] = void_value();
    for (unsigned i = 0; i < callee->parameter_count; i++) {
        arguments[i] = top[callee->parameters[i].depth];
    }
    activation->top = top + callee->argument_slots;
    return run_native(activation, callee, arguments);
}

Step activation_call_compiled(Activation *activation, const Routine *callee, Value *top) {
    uintptr_t *stack = (uintptr_t *)((uintptr_t)((uintptr_t *)top - callee->stack_words) & -(uintptr_t)STACK_ALIGNMENT);
    for (unsigned i = 0; i < callee->parameter_count; i++) {
        Parameter parameter = callee->parameters[i];
        place_store(place_address(activation, stack, parameter.place), parameter.letter, top[parameter.depth]);
    }
    activation->call_stack = stack;
    activation->method = callee->method;
    activation->top = top + callee->argument_slots;
    activation->resumption = RESUME_RESULT;
    return STEP_CALL;
}

Step activation_await_monitor(Activation *activation, VirtualWait *wait, Resumption resumption) {
    activation->method = virtual_wait_enterer();
    place_store(activation->registers, 'J', long_value((intptr_t)wait));
    activation->call_stack = (uintptr_t *)((uintptr_t)activation->top & -(uintptr_t)STACK_ALIGNMENT);
    activation->resumption = resumption;
    return STEP_CALL;
}

static Step enter_native(Activation *activation, const Routine *routine) {
    Value arguments[routine->parameter_count + 1];
    arguments[0] = void_value();
    for (unsigned i = 0; i < routine->parameter_count; i++) {
        arguments[i] = incoming_argument(activation, routine, i);
    }
    return activation_leave(activation, run_native(activation, routine, arguments));
}

// Lays the arguments out as the operand stack of an interpreted caller would hold them.
static Step enter_java(Activation *activation, const Routine *routine) {
    uintptr_t lowest = (uintptr_t)activation - routine_room_for(routine->argument_slots);
    if (!activation_fits(activation, lowest)) {
        return activation_resize(activation, lowest, RESUME_ENTRY);
    }
    Value *top = (Value *)activation - routine->argument_slots;
    for (unsigned i = 0; i < routine->parameter_count; i++) {
        top[routine->parameters[i].depth] = incoming_argument(activation, routine, i);
    }
    if (routine->kind == ROUTINE_COMPILED) {
        return activation_call_compiled(activation, routine, top);
    }
    activation->top = top;
    activation->resumption = RESUME_CALL;
    return interpreter_run(activation);
}

Step interpreter_enter(Activation *activation, const Value *arguments) {
    activation->frame = NULL;
    activation->native = NULL;
    activation->given_arguments = arguments;
    const Routine *routine = routine_of(activation->method);
    activation->result_letter = routine->result_letter;
    if (routine->kind == ROUTINE_NATIVE || routine->kind == ROUTINE_ABSTRACT) {
        return enter_native(activation, routine);
    }
    return enter_java(activation, routine);
}

static Step take_result(Activation *activation) {
    const Routine *callee = routine_of(activation->method);
    Value result = place_load(&activation->registers[callee->result_place], callee->result_letter);
    if (!activation->frame) {
        return activation_leave(activation, result);
    }
    if (!exception_pending()) {
        activation->top -= callee->result_slots;
        if (callee->result_slots) {
            *activation->top = result;
        }
        activation->frame->operation++;
    }
    activation->resumption = RESUME_FRAME;
    return interpreter_run(activation);
}

Step interpreter_continue(Activation *activation) {
    switch (activation->resumption) {
    case RESUME_RESULT:
        return take_result(activation);
    case RESUME_ENTRY:
        return enter_java(activation, routine_of(activation->method));
    default:
        return interpreter_run(activation);
    }
}
