// Puts the executable in place at once, so that a failed build leaves an earlier file as it was.
#pragma once

#include <glib.h>

// Ends the build unless `path` can be written, and is none of the paths in `inputs`.
void output_check(const char *path, const GPtrArray *inputs);

// Returns a temporary path, on the file system of `path`, for output_publish to move there.
const char *output_stage(const char *path);
void output_publish(const char *staged, const char *path);
