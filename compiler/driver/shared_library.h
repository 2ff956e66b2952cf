// What --shared changes in the driver.
#pragma once

#include "driver/command_line.h"

// Refuses the options that a library cannot have.
void shared_library_check(const CommandLine *command_line);

// Call once the target's files have been found.
void shared_library_configure(Program *program);

// Stands in for a main class that nothing names: the first class that loads, of the first entry that has one.
Class *shared_library_first_class(const Program *program);
