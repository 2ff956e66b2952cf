// The file through which jps and jstat see a process: /tmp/hsperfdata_USER/PID.
#pragma once

#include <stddef.h>

// Makes and maps it, zeroed. `size` is a whole number of pages. On failure it warns and returns NULL.
void *perf_file_create(size_t size);

// Does nothing if there is none. A signal handler may call this.
void perf_file_remove(void);
