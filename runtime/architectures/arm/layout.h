// The registers of 32-bit Arm, as architectures/stubs.h asks for them. Java methods use the base variant of the
// procedure call standard, since LLVM has no static chain register in the variant that passes floating-point registers.
#pragma once

// Nothing unwinds, so the stubs save only r4, which they use.
#define SAVED_REGISTER_COUNT 1
#define DWARF_REGISTER_COUNT 1

#define INTEGER_ARGUMENT_REGISTERS 4
#define FLOAT_ARGUMENT_REGISTERS 0
#define FLOATS_USE_INTEGER_REGISTERS 1
#define FLOATS_ARE_NAN_BOXED 0
#define STACK_ALIGNMENT 8
