// Compiles the .java files of the command line with the JDK's javac.
#pragma once

#include "classpath/jdk.h"
#include "driver/command_line.h"

// Returns the classes, and gives the internal name of the main one. Errors in the sources end the build.
Container *javac_compile(CommandLine *command_line, const Jdk *jdk, char **main_name);
