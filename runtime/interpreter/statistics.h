// -XX:+PrintInterpreted: which methods ran in the interpreter, and how much.
#pragma once

#include "classes/class.h"

typedef struct Routine Routine;

// Adds a routine that counts its instructions to the report. Call it with the metadata lock.
void interpreter_track(Routine *routine);

// Call at exit. Lists the methods on standard error, the busiest first; does nothing unless the option is on.
void interpreter_print_statistics(void);

// Visits the methods that ran and that the compiler could have compiled, with the metadata lock held.
void interpreter_for_each_counted(void (*visit)(const Method *method, uintptr_t executed, void *context),
                                  void *context);
