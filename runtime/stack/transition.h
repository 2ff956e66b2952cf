// A crossing from compiled code or C into the runtime. A stub pushes one just under its return address.
//
// A thread's stack is a chain of transitions, the latest first. Above each one lie the compiled frames that led to it,
// if any. They end at a return address that is not compiled code, and the stack goes on at the previous transition.
// Where frames are linked, only the interpreter's stubs push transitions, and the return address is not looked at.
#pragma once

#include "architectures/stubs.h"
#include "stack/call_sites.h"

struct Transition {
    Transition *previous;
    uintptr_t is_activation; // it ends an Activation of the interpreter, and is not a call of contract/entries.def
    uintptr_t saved[SAVED_REGISTER_COUNT];
    uintptr_t return_address;
};

_Static_assert(sizeof(Transition) == TRANSITION_SIZE, "Transition");

// Where a frame stands while it makes a call. The stubs receive it in two registers.
typedef struct FramePoint {
    char *stack_pointer;
    uintptr_t address;
} FramePoint;

static inline FramePoint transition_caller(Transition *transition) {
    return (FramePoint){(char *)(transition + 1), transition->return_address};
}

// Says where the registers of the transition's caller are, for stack/call_sites.h.
void transition_find_registers(Transition *transition, uintptr_t **homes);

// Steps from the compiled frame at `point`, whose call is `site`, to its caller.
static inline FramePoint frame_point_caller(FramePoint point, const CallSite *site) {
    char *stack_pointer = point.stack_pointer + site->frame_size;
    return (FramePoint){stack_pointer, *(uintptr_t *)(stack_pointer - site->return_distance)};
}

// For the stubs: finds where the pending exception goes, which is a landing pad or else the first return address that
// is not compiled code, and leaves the registers that belong there in the transition.
FramePoint stack_unwind(Transition *transition);
