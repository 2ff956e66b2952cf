// Writes a file, or ends the build.
#pragma once

#include <glib.h>

// A `size` of -1 stands for text that ends in a zero byte.
void whole_file_write(const char *path, const void *bytes, gssize size);
