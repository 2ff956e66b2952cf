// The registers of x86-64, as architectures/stubs.h asks for them.
#pragma once

// rbx, rbp, r12, r13 and r15. Compiled code never changes r14, and the unwinder never crosses C frames, so r14 needs no
// saving.
#define SAVED_REGISTER_NUMBERS 3, 6, 12, 13, 15
#define SAVED_REGISTER_COUNT 5
#define DWARF_REGISTER_COUNT 17

#define INTEGER_ARGUMENT_REGISTERS 6
#define FLOAT_ARGUMENT_REGISTERS 8
#define FLOATS_USE_INTEGER_REGISTERS 0
#define FLOATS_ARE_NAN_BOXED 0
#define STACK_ALIGNMENT 16
