// Starting the class library, and ending the process.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// When the class library began to start, on the clock of platform/futex.h.
extern int64_t boot_start_time;

typedef struct Arguments {
    const char *const *words;
    size_t count;
} Arguments;

// What `main` is given. A shared library has none.
extern Arguments boot_arguments;

// Whether System.initPhase1 has returned. Until then only the library's own start-up has run, on one thread.
extern bool boot_has_left_phase_1;

// In a shared library, what ends the process. NULL in an executable, whose process is the VM's own.
extern void (*boot_host_exit)(int status);

static inline bool boot_is_guest(void) {
    return boot_host_exit;
}

// Brings the library to where `main` can run. Call on the main thread. A failure ends the process.
void boot_class_library(void);

// Writes the reports that the options ask for, and removes what must not outlast the VM.
void boot_wind_down(void);

// Winds down, and ends the process without waiting for any thread.
_Noreturn void boot_halt(int status);
