// What each architecture's assembly stubs offer, and the orders that the interpreter's stub takes. Assembly includes
// this file too.
#pragma once

#include "contract/abi.h"

// An architecture's layout.h defines:
//
//   SAVED_REGISTER_COUNT, SAVED_REGISTER_NUMBERS   the registers of a Transition, by DWARF number and in its order
//   DWARF_REGISTER_COUNT                           more than the number of any register that a frame saves
//   INTEGER_ and FLOAT_ARGUMENT_REGISTERS          how many there are
//   FLOATS_USE_INTEGER_REGISTERS                   whether they do once their own are taken
//   FLOATS_ARE_NAN_BOXED                           whether the bits of a register above a float must be ones
//   STACK_ALIGNMENT
#if defined(__x86_64__)
#include "architectures/x86_64/layout.h"
#elif defined(__aarch64__)
#include "architectures/aarch64/layout.h"
#elif defined(__riscv) && __riscv_xlen == 64
#include "architectures/riscv64/layout.h"
#elif defined(__arm__)
#include "architectures/arm/layout.h"
#endif

// stack/transition.h and interpreter/activation.h assert these.
#define ARGUMENT_REGISTERS (INTEGER_ARGUMENT_REGISTERS + FLOAT_ARGUMENT_REGISTERS)
#define TRANSITION_SIZE (POINTER_SIZE * (SAVED_REGISTER_COUNT + 3))
#define ACTIVATION_FLOOR_OFFSET (POINTER_SIZE * ARGUMENT_REGISTERS)
#define ACTIVATION_CALL_STACK_OFFSET (POINTER_SIZE * (ARGUMENT_REGISTERS + 1))
#define ACTIVATION_METHOD_OFFSET (POINTER_SIZE * (ARGUMENT_REGISTERS + 2))
#define ACTIVATION_TRANSITION_OFFSET (POINTER_SIZE * (ARGUMENT_REGISTERS + 8))

// What interpreter_enter and interpreter_continue ask of the stub, which owns the stack pointer.
#define STEP_LEAVE 0  // return registers[0] to the caller, or unwind if an exception is pending
#define STEP_CALL 1   // call `method` with `registers` and `call_stack`, store its result registers, and continue
#define STEP_RESIZE 2 // move the stack pointer to `floor`, and continue

// How much room for frames the stub leaves beyond what is needed.
#define FRAME_AREA_SLACK 1024

#ifndef __ASSEMBLER__
#include "classes/class.h"
#include "threads/thread.h"

// Method.entry of every method that has no compiled code. Only compiled code can call it: see contract/abi.h.
void jvmc_call_interpreted(void);

// Runs any method for C code. Returns the bits of a Value, or leaves an exception pending.
int64_t jvmc_call_from_c(Method *method, const Value *arguments, Thread *thread);
#endif
