// The code of the class path's methods as one file, for --emit. It comes after the analysis, in place of codegen_run.
#pragma once

#include "program.h"

// Adds the methods to Program.compiled.
void listing_write(Program *program, const char *path);
