// The registers of AArch64, as architectures/stubs.h asks for them.
#pragma once

// x19 to x29, and d8 to d15.
#define SAVED_REGISTER_NUMBERS 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 72, 73, 74, 75, 76, 77, 78, 79
#define SAVED_REGISTER_COUNT 19
#define DWARF_REGISTER_COUNT 80

#define INTEGER_ARGUMENT_REGISTERS 8
#define FLOAT_ARGUMENT_REGISTERS 8
#define FLOATS_USE_INTEGER_REGISTERS 0
#define FLOATS_ARE_NAN_BOXED 0
#define STACK_ALIGNMENT 16
