// -XX:+UsePerfData: what jps and jstat show.
#pragma once

#include <stddef.h>

// Call on the main thread, with the program's arguments.
void perf_data_start(const char *const *arguments, size_t count);
