// What each architecture's assembly stubs offer, and the orders that the interpreter's stub takes. Assembly includes
// this file too.
#pragma once

#if defined(__x86_64__)
#include "platform/x86_64/layout.h"
#endif

// What interpreter_enter and interpreter_continue ask of the stub, which owns the stack pointer.
#define STEP_LEAVE 0  // return registers[0] to the caller, or unwind if an exception is pending
#define STEP_CALL 1   // call `method` with `registers` and `call_stack`, store its result registers, and continue
#define STEP_RESIZE 2 // move the stack pointer to `floor`, and continue

// How much room for frames the stub leaves beyond what is needed.
#define FRAME_AREA_SLACK 1024

#ifndef __ASSEMBLER__
#include "classes/class.h"
#include "threads/thread.h"

// Method.entry of every method that has no compiled code. Only compiled code can call it: see vm/abi.h.
void jvmc_call_interpreted(void);

// Runs any method for C code. An exception is left pending.
Value jvmc_call_from_c(Method *method, const Value *arguments, Thread *thread);
#endif
