// The sizes and offsets that the x86-64 stubs share with C. stack/transition.h and interpreter/activation.h assert
// them.
#pragma once

// DWARF numbers of the registers that a Transition holds, in its order: rbx, rbp, r12, r13 and r15. Compiled code never
// changes r14, and the unwinder never crosses C frames, so r14 needs no saving.
#define SAVED_REGISTER_NUMBERS 3, 6, 12, 13, 15
#define SAVED_REGISTER_COUNT 5
#define DWARF_REGISTER_COUNT 17
#define TRANSITION_SIZE 64

// Activation.registers holds the integer argument registers, then the floating-point ones.
#define INTEGER_ARGUMENT_REGISTERS 6
#define FLOAT_ARGUMENT_REGISTERS 8
#define STACK_ALIGNMENT 16

#define ACTIVATION_FLOOR_OFFSET 112
#define ACTIVATION_CALL_STACK_OFFSET 120
#define ACTIVATION_METHOD_OFFSET 128
#define ACTIVATION_TRANSITION_OFFSET 176
