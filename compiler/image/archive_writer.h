// Writes the archive of archive/archive.h.
#pragma once

#include "classpath/loading.h"
#include "program.h"

// Takes whole the modules that are marked as carried. Adds the object file to Program.objects.
void archive_writer_run(Program *program, const Loading *loading);
