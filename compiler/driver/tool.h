// Runs other programs, without a shell.
#pragma once

#include <stdbool.h>

// `arguments` start with the program's path and end with NULL. The program's messages go to standard error.
// Tells whether it succeeded; one that cannot be started ends the build.
bool tool_run(const char *const *arguments);
