// The start-up code of a whole image, which follows picolibc's. A static library holds none of it.
#pragma once

#include <stdint.h>

// firmware.ld defines the addresses of these.
extern char jvmc_flash_start[], jvmc_flash_size[], jvmc_ram_start[], jvmc_ram_size[];

// The compiler defines this. It runs the program's `main`, and returns the exit status.
int jvmc_main(void);

// Makes the processor's faults end in start_report_fault.
void start_catch_faults(void);

// `address` is what the instruction tried to use, where the processor tells.
_Noreturn void start_report_fault(const char *what, uintptr_t instruction, uintptr_t address);
