// The 64-bit RISC-V stubs through which compiled code, the interpreter and C code call each other.
#include "architectures/assembly.inc"

// Applies a load or a store to each register in turn, at ascending words from `offset`.
.macro each_register access, base, offset, registers:vararg
    .set .Lword, \offset
    .irp register, \registers
    \access \register, .Lword(\base)
    .set .Lword, .Lword + 8
    .endr
.endm

// Those of the Transition at the stack pointer.
.macro transition_registers integer, float
    each_register \integer, sp, 16, s0, s1, s2, s3, s4, s5, s6, s8, s9, s10, s11
    each_register \float, sp, 104, fs0, fs1, fs2, fs3, fs4, fs5, fs6, fs7, fs8, fs9, fs10, fs11
.endm

.macro argument_registers integer, float, activation
    each_register \integer, \activation, 0, a0, a1, a2, a3, a4, a5, a6, a7
    each_register \float, \activation, FLOAT_REGISTERS, fa0, fa1, fa2, fa3, fa4, fa5, fa6, fa7
.endm

.macro describe_transition
    .cfi_def_cfa_offset TRANSITION_SIZE
    .cfi_rel_offset s0, 16
    .cfi_rel_offset s1, 24
    .cfi_rel_offset s11, 96
    .cfi_offset ra, -8
.endm

// Pushes a Transition and makes it the latest of `thread`.
.macro push_transition is_activation, thread
    addi sp, sp, -TRANSITION_SIZE
    transition_registers sd, fsd
    sd ra, TRANSITION_SIZE - 8(sp)
    describe_transition
    ld t0, THREAD_TRANSITION(\thread)
    sd t0, 0(sp)
    li t0, \is_activation
    sd t0, 8(sp)
    sd sp, THREAD_TRANSITION(\thread)
.endm

// Takes the Transition at the stack pointer off the thread and loads its registers.
.macro load_transition
    ld t0, 0(sp)
    sd t0, THREAD_TRANSITION(s11)
    transition_registers ld, fld
.endm

// Ends every stub. The stack pointer is at the Transition, and the result is in a0 and fa0.
begin_function jvmc_leave_transition
    describe_transition
    ld t0, THREAD_EXCEPTION(s11)
    bnez t0, 1f
    load_transition
    ld ra, TRANSITION_SIZE - 8(sp)
    addi sp, sp, TRANSITION_SIZE
    ret
1:  mv a0, sp
    call stack_unwind
    load_transition
    mv sp, a0
    jr a1
end_function jvmc_leave_transition

.macro entry_stub name
begin_function jvmc_\name
    push_transition 0, s11
    call entry_\name
    j jvmc_leave_transition
end_function jvmc_\name
.endm

#define ENTRY(name, signature, effect) entry_stub name
#include "contract/entries.def"

begin_function jvmc_call_from_c
    push_transition 1, a2
    addi sp, sp, -ACTIVATION_TRANSITION_OFFSET
    .cfi_adjust_cfa_offset ACTIVATION_TRANSITION_OFFSET
    mv s11, a2
    mv t2, a0
    j .Lenter
end_function jvmc_call_from_c

begin_function jvmc_call_interpreted
    push_transition 1, s11
    addi sp, sp, -ACTIVATION_TRANSITION_OFFSET
    .cfi_adjust_cfa_offset ACTIVATION_TRANSITION_OFFSET
    argument_registers sd, fsd, sp
    li a1, 0

// From here on s1 is the Activation.
.Lenter:
    mv s1, sp
    .cfi_def_cfa_register s1
    sd t2, ACTIVATION_METHOD_OFFSET(s1)
    addi sp, sp, -FRAME_AREA_SLACK
    sd sp, ACTIVATION_FLOOR_OFFSET(s1)
    mv a0, s1
    call interpreter_enter
    j .Lstep

.Lcall:
    ld sp, ACTIVATION_CALL_STACK_OFFSET(s1)
    ld t2, ACTIVATION_METHOD_OFFSET(s1)
    argument_registers ld, fld, s1
    ld t1, METHOD_ENTRY_OFFSET(t2)
    jalr t1
    // The unwinder comes here too. The Activation is found anew, since no saved register may pin a frame's address.
    ld s1, THREAD_TRANSITION(s11)
    addi s1, s1, -ACTIVATION_TRANSITION_OFFSET
    sd a0, 0(s1)
    fsd fa0, FLOAT_REGISTERS(s1)

.Lcontinue:
    ld sp, ACTIVATION_FLOOR_OFFSET(s1)
    mv a0, s1
    call interpreter_continue
.Lstep:
    li t0, STEP_CALL
    beq a0, t0, .Lcall
    bgtu a0, t0, .Lcontinue

    ld a0, 0(s1)
    fmv.d.x fa0, a0
    addi sp, s1, ACTIVATION_TRANSITION_OFFSET
    j jvmc_leave_transition
end_function jvmc_call_interpreted
