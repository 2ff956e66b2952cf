// Puts the executable in place at once, so that a failed build leaves an earlier file as it was.
#pragma once

#include "classpath/loading.h"
#include "driver/command_line.h"

// Ends the build unless the output and the report can be written, and are no inputs. An earlier one that lies in a
// folder of the class path is left off it.
void output_check(const CommandLine *command_line, const Loading *loading);

// Returns a temporary path for output_publish to move to `path`, or to copy there if that is a device, a pipe or "-".
const char *output_stage(const char *path);
void output_publish(const char *staged, const char *path);
