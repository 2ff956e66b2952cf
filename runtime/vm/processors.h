// How many processors the process may use.
#pragma once

#include <stdint.h>

// -XX:ActiveProcessorCount, or else the affinity mask within the control group's quota. Any thread may call this.
uint32_t processors_available(void);

// The same without a container's quota, which takes several files to read.
uint32_t processors_allowed(void);
