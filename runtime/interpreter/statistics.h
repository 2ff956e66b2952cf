// -XX:+PrintInterpreted: which methods ran in the interpreter, and how much.
#pragma once

typedef struct Routine Routine;

// Adds a routine that counts its instructions to the report. Call it with the metadata lock.
void interpreter_track(Routine *routine);

// Call at exit. Lists the methods on standard error, the busiest first; does nothing unless the option is on.
void interpreter_print_statistics(void);
