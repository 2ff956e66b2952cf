// Where a debugger is told to look for a class's source.
#pragma once

#include "program.h"

// An absolute path if jvmc itself compiled the source; else one such as "com/example/Main.java". The caller frees it.
char *source_path_of(const Program *program, const Class *class);
