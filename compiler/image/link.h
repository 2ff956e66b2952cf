// Links an executable with the clang and lld of the LLVM that jvmc was built with.
#pragma once

#include "program.h"

// Drops the symbols of the image's data, and at -Os those of functions too, unless there is debugging information.
void link_strip(const Program *program, const char *executable);

// `library_folder` holds a folder of runtime libraries for each target. `inputs` are the user's C objects, libraries
// and linker options, in order.
void link_run(const Program *program, const char *library_folder, const GPtrArray *inputs, const char *output);

// Runs clang, with lld as its linker, on these arguments. Its failure ends the build.
void link_run_clang(const Program *program, const GPtrArray *words, const char *output);
