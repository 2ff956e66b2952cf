// One entry into the interpreter from compiled code or C, and the frames that it has pushed since.
//
// From high addresses to low, the stack holds the caller's stack arguments, the Activation, the frames, some spare
// room down to `floor`, and then the interpreter's own C frame. That C frame returns to the stub whenever the floor has
// to move or compiled code has to run, so it never lies under a compiled frame that it called.
//
// A frame is its local variables, the first one highest, then its Frame, a spare slot and the operand stack, which
// grows down. The arguments on a caller's operand stack become the callee's first variables in place. A long or a
// double takes two slots and is held in the lower one. `floor`, `top`, `frame` and Frame.caller are the only stack
// addresses that last across a call.
#pragma once

#include "interpreter/routine.h"
#include "stack/transition.h"

typedef struct Frame Frame;
struct Frame {
    Frame *caller;        // NULL in an activation's first frame
    Operation *operation; // the one in progress, whenever the frame is not running
    Routine *routine;
    Object *lock; // of a synchronized method
};

struct VirtualWait;

// Where interpreter_continue goes on.
typedef enum Resumption {
    RESUME_ENTRY,  // take the first call's arguments
    RESUME_CALL,   // push a frame for `method`, whose arguments end at `top`
    RESUME_RESULT, // take the result of the compiled `method`
    RESUME_FRAME,  // run the frame's operation, or look for a handler if an exception is pending
} Resumption;

typedef struct Activation {
    _Alignas(Value) uintptr_t registers[ARGUMENT_REGISTERS];
    char *floor;
    uintptr_t *call_stack; // the stack pointer for STEP_CALL
    Method *method;        // the one that is being called
    Frame *frame;          // the innermost, or NULL
    Value *top;            // the last live slot of that frame's operand stack
    union {
        const Value *given_arguments; // from C; NULL when compiled code calls
        Value *native_arguments;
    };
    const Routine *native; // running on top of the frames, or NULL
    uint8_t resumption;    // Resumption
    char result_letter;    // of the method that was entered
    Transition transition;
} Activation;

_Static_assert(offsetof(Activation, floor) == ACTIVATION_FLOOR_OFFSET, "floor");
_Static_assert(offsetof(Activation, call_stack) == ACTIVATION_CALL_STACK_OFFSET, "call_stack");
_Static_assert(offsetof(Activation, method) == ACTIVATION_METHOD_OFFSET, "method");
_Static_assert(offsetof(Activation, transition) == ACTIVATION_TRANSITION_OFFSET, "transition");

// One of the STEP_* of architectures/stubs.h.
typedef unsigned Step;

// The stub calls the first once and then the second, until one of them answers STEP_LEAVE.
Step interpreter_enter(Activation *activation, const Value *arguments);
Step interpreter_continue(Activation *activation);

// Runs bytecode, from RESUME_CALL or RESUME_FRAME.
Step interpreter_run(Activation *activation);

// Calls a routine that is not bytecode, with the arguments that end at `top`, which it pops. A compiled one is left for
// the stub to call. Otherwise the result is returned, or an exception is left pending; this can collect.
Step activation_call_compiled(Activation *activation, const Routine *callee, Value *top);
Value activation_call_native(Activation *activation, const Routine *callee, Value *top);

// Has the stub make the call that monitor_enter_or_defer asked for, on top of the frame as it was last saved.
Step activation_await_monitor(Activation *activation, struct VirtualWait *wait, Resumption resumption);

static inline Activation *activation_of(Transition *transition) {
    return (Activation *)((char *)transition - offsetof(Activation, transition));
}

// Whether the floor is below `lowest`, and not so far below that C code would run short of stack for no reason.
static inline bool activation_fits(const Activation *activation, uintptr_t lowest) {
    return lowest - (uintptr_t)activation->floor <= (uintptr_t)2 * FRAME_AREA_SLACK;
}

static inline Step activation_resize(Activation *activation, uintptr_t lowest, Resumption resumption) {
    activation->floor = (char *)((lowest - FRAME_AREA_SLACK) & -(uintptr_t)STACK_ALIGNMENT);
    activation->resumption = resumption;
    return STEP_RESIZE;
}

static inline Step activation_leave(Activation *activation, Value result) {
    place_store(activation->registers, activation->result_letter, result);
    return STEP_LEAVE;
}

// Distance 0 is the last variable.
static inline Value *frame_local(Frame *frame, unsigned distance) {
    return (Value *)(frame + 1) + distance;
}

// The top of the caller's operand stack, without the arguments.
static inline Value *frame_caller_top(Frame *frame) {
    return frame_local(frame, frame->routine->local_count);
}

// The top of an empty operand stack, which is the spare slot.
static inline Value *frame_empty_top(Frame *frame) {
    return (Value *)frame - 1;
}

static inline uintptr_t frame_lowest(const Frame *frame) {
    return (uintptr_t)frame - frame->routine->room;
}
