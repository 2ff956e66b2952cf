// Heap dumps, in the HPROF format that Java's analysers read.
#pragma once

#include <stdint.h>

// Writes all that can be reached, by weak references too, to a new file that only its owner can read. It stops the
// other threads meanwhile, and can collect. Returns 0, or else an errno and leaves no file of its own.
int heap_dump_write(const char *path, uint64_t *size);
