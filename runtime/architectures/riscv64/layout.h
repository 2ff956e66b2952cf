// The registers of 64-bit RISC-V, as architectures/stubs.h asks for them.
#pragma once

// s0 to s11, and fs0 to fs11. Compiled code never changes s7, and the unwinder never crosses C frames, so s7 needs no
// saving.
#define SAVED_REGISTER_NUMBERS 8, 9, 18, 19, 20, 21, 22, 24, 25, 26, 27, 40, 41, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59
#define SAVED_REGISTER_COUNT 23
#define DWARF_REGISTER_COUNT 64

#define INTEGER_ARGUMENT_REGISTERS 8
#define FLOAT_ARGUMENT_REGISTERS 8
#define FLOATS_USE_INTEGER_REGISTERS 1
#define FLOATS_ARE_NAN_BOXED 1
#define STACK_ALIGNMENT 16
