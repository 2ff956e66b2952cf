// Turns the input of the command line into a class path and a main method.
#pragma once

#include "classpath/loading.h"
#include "driver/command_line.h"

// Starts loading, and fills in the Program's loaders, main class and main method. Adds the options of a jar's manifest
// to the VM options, the class path's jars to the files, and the default output if there is none. Checks the output.
Loading *application_load(CommandLine *command_line, Jdk *jdk);
