// Faults and aborts.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Crash {
    const char *signal; // such as "SEGV"
    bool has_address;
    uintptr_t address; // that could not be accessed
    uintptr_t instruction;
    uintptr_t stack_pointer;
    uintptr_t link_register; // 0 where calls push the return address
} Crash;

// Has `report` called in a signal handler on the thread that crashed. The signal then ends the process as usual.
void crashes_handle(void (*report)(const Crash *crash));

// Lets the calling thread report an overflow of its stack, by reusing some of that stack's lowest 96 KB.
void crashes_prepare_thread(uintptr_t stack_end);
