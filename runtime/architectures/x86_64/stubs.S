// The x86-64 stubs through which compiled code, the interpreter and C code call each other.
#include "architectures/assembly.inc"

.macro save register
    pushq \register
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset \register, 0
.endm

// Completes a Transition under the return address, which aligns the stack, and makes it the latest of `thread`.
.macro push_transition is_activation, thread
    save %r15
    save %r13
    save %r12
    save %rbp
    save %rbx
    pushq $\is_activation
    pushq THREAD_TRANSITION(\thread)
    .cfi_adjust_cfa_offset 16
    movq %rsp, THREAD_TRANSITION(\thread)
.endm

// Takes the Transition at the stack pointer off the thread and loads its registers. Leaves only the return address.
.macro pop_transition
    movq (%rsp), %rcx
    movq %rcx, THREAD_TRANSITION(%r15)
    addq $16, %rsp
    .cfi_adjust_cfa_offset -16
    .irp register, rbx, rbp, r12, r13, r15
    popq %\register
    .cfi_adjust_cfa_offset -8
    .endr
.endm

// Ends every stub. The stack pointer is at the Transition, and the result is in rax and xmm0.
begin_function jvmc_leave_transition
    .cfi_def_cfa_offset TRANSITION_SIZE
    cmpq $0, THREAD_EXCEPTION(%r15)
    jne 1f
    .cfi_remember_state
    pop_transition
    ret
    .cfi_restore_state
1:  movq %rsp, %rdi
    call stack_unwind
    pop_transition
    movq %rax, %rsp
    jmp *%rdx
end_function jvmc_leave_transition

.macro entry_stub name
begin_function jvmc_\name
    push_transition 0, %r15
    call entry_\name
    jmp jvmc_leave_transition
end_function jvmc_\name
.endm

#define ENTRY(name, signature, effect) entry_stub name
#include "contract/entries.def"

begin_function jvmc_call_from_c
    push_transition 1, %rdx
    subq $ACTIVATION_TRANSITION_OFFSET, %rsp
    .cfi_adjust_cfa_offset ACTIVATION_TRANSITION_OFFSET
    movq %rdx, %r15
    movq %rdi, %r10
    jmp .Lenter
end_function jvmc_call_from_c

begin_function jvmc_call_interpreted
    push_transition 1, %r15
    subq $ACTIVATION_TRANSITION_OFFSET, %rsp
    .cfi_adjust_cfa_offset ACTIVATION_TRANSITION_OFFSET
    movq %rdi, 0(%rsp)
    movq %rsi, 8(%rsp)
    movq %rdx, 16(%rsp)
    movq %rcx, 24(%rsp)
    movq %r8, 32(%rsp)
    movq %r9, 40(%rsp)
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7
    movq %xmm\number, FLOAT_REGISTERS + 8 * \number(%rsp)
    .endr
    xorl %esi, %esi

// From here on rbx is the Activation.
.Lenter:
    movq %rsp, %rbx
    .cfi_def_cfa_register %rbx
    movq %r10, ACTIVATION_METHOD_OFFSET(%rbx)
    subq $FRAME_AREA_SLACK, %rsp
    movq %rsp, ACTIVATION_FLOOR_OFFSET(%rbx)
    movq %rbx, %rdi
    call interpreter_enter
    cmpl $STEP_CALL, %eax
    jb .Lleave
    ja .Lcontinue

.Lcall:
    movq ACTIVATION_CALL_STACK_OFFSET(%rbx), %rsp
    movq ACTIVATION_METHOD_OFFSET(%rbx), %r10
    movq 0(%rbx), %rdi
    movq 8(%rbx), %rsi
    movq 16(%rbx), %rdx
    movq 24(%rbx), %rcx
    movq 32(%rbx), %r8
    movq 40(%rbx), %r9
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7
    movq FLOAT_REGISTERS + 8 * \number(%rbx), %xmm\number
    .endr
    call *METHOD_ENTRY_OFFSET(%r10)
    // The unwinder comes here too. The Activation is found anew, since no saved register may pin a frame's address.
    movq THREAD_TRANSITION(%r15), %rbx
    subq $ACTIVATION_TRANSITION_OFFSET, %rbx
    movq %rax, 0(%rbx)
    movq %xmm0, FLOAT_REGISTERS(%rbx)

.Lcontinue:
    movq ACTIVATION_FLOOR_OFFSET(%rbx), %rsp
    movq %rbx, %rdi
    call interpreter_continue
    cmpl $STEP_CALL, %eax
    je .Lcall
    ja .Lcontinue

.Lleave:
    movq 0(%rbx), %rax
    movq %rax, %xmm0
    leaq ACTIVATION_TRANSITION_OFFSET(%rbx), %rsp
    jmp jvmc_leave_transition
end_function jvmc_call_interpreted
