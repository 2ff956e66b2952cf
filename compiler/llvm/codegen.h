// Compiles the methods that compiled code can call, and writes the tables that describe their frames.
#pragma once

#include "program.h"

// Call after the analysis. Fills in Program.compiled and Program.literals, and adds to Program.objects.
void codegen_run(Program *program);
