// The C libraries of the target: those under --sysroot, or else wherever clang finds them.
#pragma once

#include "program.h"

// Ends the build, naming what to install, unless the program can be linked for its target. Sets Program.zlib, and warns
// if there is none. `library_folder` holds a folder of runtime libraries for each target.
void sysroot_inspect(Program *program, const char *library_folder);
