// Decides which of the JDK's modules an executable carries.
#pragma once

#include "classpath/loading.h"
#include "program.h"

// Marks the Modules, and notes in the Jdk which of its other files are needed.
void carried_choose(const Loading *loading, const Program *program, const char *library_folder);
