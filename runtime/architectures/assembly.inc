// What the stubs of all architectures share.
#include "architectures/stubs.h"

#define THREAD_TRANSITION THREAD_TRANSITION_OFFSET(POINTER_SIZE)
#define THREAD_EXCEPTION THREAD_EXCEPTION_OFFSET(POINTER_SIZE)
#define FLOAT_REGISTERS (POINTER_SIZE * INTEGER_ARGUMENT_REGISTERS)

.macro begin_function name
    .globl \name
    .type \name, %function
    .p2align 4
\name:
    .cfi_startproc
.endm

.macro end_function name
    .cfi_endproc
    .size \name, . - \name
.endm

    .section .note.GNU-stack, "", %progbits
    .text
