// Keeps the memory of Boehm's library where 32-bit references reach. The executable is linked with --wrap=mmap.
#pragma once

#include <stdbool.h>

// Says whether the calling thread is inside the library. One thread at a time may be.
void low_memory_steer(bool is_on);
