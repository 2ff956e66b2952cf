// The AArch64 stubs through which compiled code, the interpreter and C code call each other.
#include "architectures/assembly.inc"

#if __clang_major__ >= 21
#define METHOD x15
#else
#define METHOD x18
#endif

// Applies stp or ldp to the registers of the Transition at the stack pointer.
.macro transition_registers pair
    \pair x19, x20, [sp, #16]
    \pair x21, x22, [sp, #32]
    \pair x23, x24, [sp, #48]
    \pair x25, x26, [sp, #64]
    \pair x27, x28, [sp, #80]
    \pair d8, d9, [sp, #104]
    \pair d10, d11, [sp, #120]
    \pair d12, d13, [sp, #136]
    \pair d14, d15, [sp, #152]
.endm

.macro argument_registers pair, activation
    \pair x0, x1, [\activation, #0]
    \pair x2, x3, [\activation, #16]
    \pair x4, x5, [\activation, #32]
    \pair x6, x7, [\activation, #48]
    \pair d0, d1, [\activation, #FLOAT_REGISTERS + 0]
    \pair d2, d3, [\activation, #FLOAT_REGISTERS + 16]
    \pair d4, d5, [\activation, #FLOAT_REGISTERS + 32]
    \pair d6, d7, [\activation, #FLOAT_REGISTERS + 48]
.endm

.macro describe_transition
    .cfi_def_cfa_offset TRANSITION_SIZE
    .cfi_rel_offset x19, 16
    .cfi_rel_offset x28, 88
    .cfi_rel_offset x29, 96
    .cfi_offset x30, -8
.endm

// Pushes a Transition and makes it the latest of `thread`.
.macro push_transition is_activation, thread
    sub sp, sp, #TRANSITION_SIZE
    transition_registers stp
    str x29, [sp, #96]
    str x30, [sp, #TRANSITION_SIZE - 8]
    describe_transition
    ldr x9, [\thread, #THREAD_TRANSITION]
    mov x10, #\is_activation
    stp x9, x10, [sp]
    mov x9, sp
    str x9, [\thread, #THREAD_TRANSITION]
.endm

// Takes the Transition at the stack pointer off the thread and loads its registers.
.macro load_transition
    ldr x9, [sp]
    str x9, [x28, #THREAD_TRANSITION]
    transition_registers ldp
    ldr x29, [sp, #96]
.endm

// Ends every stub. The stack pointer is at the Transition, and the result is in x0 and d0.
begin_function jvmc_leave_transition
    describe_transition
    ldr x9, [x28, #THREAD_EXCEPTION]
    cbnz x9, 1f
    load_transition
    ldr x30, [sp, #TRANSITION_SIZE - 8]
    add sp, sp, #TRANSITION_SIZE
    ret
1:  mov x0, sp
    bl stack_unwind
    load_transition
    mov sp, x0
    ret x1
end_function jvmc_leave_transition

.macro entry_stub name
begin_function jvmc_\name
    push_transition 0, x28
    bl entry_\name
    b jvmc_leave_transition
end_function jvmc_\name
.endm

#define ENTRY(name, signature, effect) entry_stub name
#include "contract/entries.def"

begin_function jvmc_call_from_c
    push_transition 1, x2
    sub sp, sp, #ACTIVATION_TRANSITION_OFFSET
    .cfi_adjust_cfa_offset ACTIVATION_TRANSITION_OFFSET
    mov x28, x2
    mov METHOD, x0
    b .Lenter
end_function jvmc_call_from_c

begin_function jvmc_call_interpreted
    push_transition 1, x28
    sub sp, sp, #ACTIVATION_TRANSITION_OFFSET
    .cfi_adjust_cfa_offset ACTIVATION_TRANSITION_OFFSET
    argument_registers stp, sp
    mov x1, #0

// From here on x19 is the Activation.
.Lenter:
    mov x19, sp
    .cfi_def_cfa_register x19
    str METHOD, [x19, #ACTIVATION_METHOD_OFFSET]
    sub x9, x19, #FRAME_AREA_SLACK
    mov sp, x9
    str x9, [x19, #ACTIVATION_FLOOR_OFFSET]
    mov x0, x19
    bl interpreter_enter
    cmp w0, #STEP_CALL
    b.lo .Lleave
    b.hi .Lcontinue

.Lcall:
    ldr x9, [x19, #ACTIVATION_CALL_STACK_OFFSET]
    mov sp, x9
    ldr METHOD, [x19, #ACTIVATION_METHOD_OFFSET]
    argument_registers ldp, x19
    ldr x9, [METHOD, #METHOD_ENTRY_OFFSET]
    blr x9
    // The unwinder comes here too. The Activation is found anew, since no saved register may pin a frame's address.
    ldr x19, [x28, #THREAD_TRANSITION]
    sub x19, x19, #ACTIVATION_TRANSITION_OFFSET
    str x0, [x19]
    str d0, [x19, #FLOAT_REGISTERS]

.Lcontinue:
    ldr x9, [x19, #ACTIVATION_FLOOR_OFFSET]
    mov sp, x9
    mov x0, x19
    bl interpreter_continue
    cmp w0, #STEP_CALL
    b.eq .Lcall
    b.hi .Lcontinue

.Lleave:
    ldr x0, [x19]
    fmov d0, x0
    add sp, x19, #ACTIVATION_TRANSITION_OFFSET
    b jvmc_leave_transition
end_function jvmc_call_interpreted
