// What C code needs to know of the processor.
#pragma once

#include <stdbool.h>

extern const bool processor_allows_unaligned_access;

// Tells the processor that this is a loop that waits for another processor.
void processor_pause(void);
