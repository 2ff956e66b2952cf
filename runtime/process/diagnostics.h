// Starts and stops the parts of diagnostics/ that run by themselves. A library that C loads leaves signals to its host.
#pragma once

#include <stddef.h>

// Call on the main thread before any Java code runs, with the program's arguments.
void diagnostics_start(const char *const *arguments, size_t count);

// Call as the process ends.
void diagnostics_stop(void);
