// The ELF note that marks an executable as jvmc's work and holds jvmc's version.
#pragma once

#include "elf/object_file.h"

void signature_write(ObjectFile *file);
bool signature_found(const char *path);
