// Runs other programs, without a shell.
#pragma once

#include <stdbool.h>

// The clang of the LLVM that jvmc was built with.
extern const char tool_clang[];

// `arguments` start with the program's path and end with NULL. The program's messages go to standard error.
// Tells whether it succeeded; one that cannot be started ends the build.
bool tool_run(const char *const *arguments);

// The same, but what the program prints is discarded.
bool tool_run_quietly(const char *const *arguments);

// Returns the line that the program prints, which the caller frees. Its failure ends the build.
char *tool_ask(const char *const *arguments);
