// What compiled code assumes of the runtime. The compiler evaluates the offsets with its target's word size, and
// vm/abi.c asserts them against the structures.
//
// Java methods use the C calling convention, with the receiver first and types narrower than int extended to int.
// One reserved register holds the current Thread (r15 on x86-64; r14 is reserved and unused). A call through
// Method.entry also passes the Method in the static chain register (r10 on x86-64). The caller of a static method has
// initialised its class. A synchronized method locks for itself. A callee-saved register may hold a reference.
//
// To throw, the unwinder restores the callee-saved registers and the stack pointer of the catching frame, leaves the
// exception in Thread.exception and jumps to the call site's landing pad, which takes and clears it.
//
// On AArch64 the thread is in x28 and the Method in x18 (x15 from LLVM 21); on RISC-V 64 they are in x27 and x7, and
// x23 is reserved and unused.
//
// A 32-bit target reserves no register: compiled code reads `current_thread` (thread-local except on bare metal), links
// its frames to Thread.frames (see contract/linked_frames.h) and calls the C functions entry_NAME directly. It looks at
// Thread.exception after each call, and returns at once unless it has a handler. The Method is in r12 on Arm, and in x7
// on RISC-V.
// On ARMv7 Linux, Java methods pass floating-point values in integer registers.
#pragma once

// For the runtime. The compiler asks its target.
#define POINTER_SIZE __SIZEOF_POINTER__
#define FRAMES_ARE_LINKED (POINTER_SIZE == 4)

#define THREAD_STACK_LIMIT_OFFSET(word) (0 * (word))
#define THREAD_BUFFER_TOP_OFFSET(word) (1 * (word))
#define THREAD_BUFFER_END_OFFSET(word) (2 * (word))
#define THREAD_EXCEPTION_OFFSET(word) (3 * (word))
#define THREAD_OBJECT_OFFSET(word) (4 * (word))
#define THREAD_TRANSITION_OFFSET(word) (5 * (word))
#define THREAD_POLL_OFFSET(word) (6 * (word))
#define THREAD_THIN_LOCK_OFFSET(word) (6 * (word) + 4)
#define THREAD_FRAMES_OFFSET(word) (6 * (word) + 8)
#define THREAD_MONITOR_COUNT_OFFSET(word) (7 * (word) + 8)

#define CLASS_STATE_OFFSET 4
#define CLASS_KIND_OFFSET 5
#define CLASS_ELEMENT_SHIFT_OFFSET 6
#define CLASS_ITABLE_MASK_OFFSET 8
#define CLASS_ITABLE_SHIFT_OFFSET 10
#define CLASS_ITABLE_COLLIDES_OFFSET 11
#define CLASS_MIRROR_OFFSET 16
#define CLASS_DISPLAY_OFFSET 48
#define CLASS_ITABLE_OFFSET(word) (CLASS_DISPLAY_OFFSET + 8 * (word))
#define CLASS_COMPONENT_OFFSET(word) (CLASS_DISPLAY_OFFSET + 9 * (word))
#define CLASS_VTABLE_OFFSET(word) (CLASS_DISPLAY_OFFSET + 25 * (word))

#define METHOD_ENTRY_OFFSET 8
#define METHOD_SIZE(word) (8 + 5 * (word))
