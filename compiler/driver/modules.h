// Applies the options that choose modules. A mistake in them, or in the modules, ends the build.
#pragma once

#include "classpath/loading.h"
#include "driver/command_line.h"

// Resolves the boot layer, and adds its modules from the module path to the class path, which must be complete.
// Returns the internal name of the main class that -m stands for, which the caller frees; without -m, NULL.
char *modules_resolve(CommandLine *command_line, const Loading *loading);
