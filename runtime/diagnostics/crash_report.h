// Prints the Java stack when the process faults or aborts.
#pragma once

#include <stdint.h>

void crash_report_install(void);

// For a debugger to call on a stopped thread, with the registers of its innermost frame.
void jvmc_print_stack(uintptr_t instruction, uintptr_t stack_pointer);
