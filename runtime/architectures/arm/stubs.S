// The ARMv7 stubs through which compiled code and C code enter the interpreter. Frames are linked, so compiled code calls
// the runtime's other services directly, and an exception returns through the stubs like any result.
#include "architectures/assembly.inc"

    .syntax unified
    .arm
    .cfi_sections .debug_frame

// Overwrites `scratch`.
.macro load_thread thread, scratch
    mrc p15, 0, \thread, c13, c0, 3
    ldr \scratch, .Lthread_offset
    ldr \thread, [\thread, \scratch]
.endm

// Pushes an Activation, less the first words of its Transition, and leaves its address in r4.
.macro push_activation
    push {r4, lr}
    .cfi_def_cfa_offset 8
    .cfi_offset r4, -8
    .cfi_offset lr, -4
    sub sp, sp, #ACTIVATION_TRANSITION_OFFSET + 8
    mov r4, sp
    .cfi_def_cfa r4, ACTIVATION_TRANSITION_OFFSET + TRANSITION_SIZE
.endm

begin_function jvmc_call_from_c
    push_activation
    mov r12, r0
    b .Lenter
end_function jvmc_call_from_c

begin_function jvmc_call_interpreted
    push_activation
    stm r4, {r0-r3}
    mov r1, #0
    load_thread r2, r3

// The Method is in r12, the arguments from C in r1, and the Thread in r2.
.Lenter:
    str r12, [r4, #ACTIVATION_METHOD_OFFSET]
    add r0, r4, #ACTIVATION_TRANSITION_OFFSET
    ldr r3, [r2, #THREAD_TRANSITION]
    mov r12, #1
    stm r0, {r3, r12}
    str r0, [r2, #THREAD_TRANSITION]
    sub sp, sp, #FRAME_AREA_SLACK
    str sp, [r4, #ACTIVATION_FLOOR_OFFSET]
    mov r0, r4
    bl interpreter_enter
    b .Lstep

.Lcall:
    ldr sp, [r4, #ACTIVATION_CALL_STACK_OFFSET]
    ldr r12, [r4, #ACTIVATION_METHOD_OFFSET]
    ldm r4, {r0-r3}
    ldr lr, [r12, #METHOD_ENTRY_OFFSET]
    blx lr
    stm r4, {r0, r1}

.Lcontinue:
    ldr sp, [r4, #ACTIVATION_FLOOR_OFFSET]
    mov r0, r4
    bl interpreter_continue
.Lstep:
    cmp r0, #STEP_CALL
    beq .Lcall
    bhi .Lcontinue

    load_thread r2, r3
    ldr r3, [r4, #ACTIVATION_TRANSITION_OFFSET]
    str r3, [r2, #THREAD_TRANSITION]
    ldm r4, {r0, r1}
    add sp, r4, #ACTIVATION_TRANSITION_OFFSET + 8
    pop {r4, pc}

.Lthread_offset:
    .word current_thread(tpoff)
end_function jvmc_call_interpreted
