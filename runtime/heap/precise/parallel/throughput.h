// -XX:+UseAdaptiveSizePolicy: in the parallel mode, makes a generation larger than policy.c would while its collections
// take more than 1 / (1 + GCTimeRatio) of the time, and lets it shrink back when they take much less.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "heap/log.h"

// Call at the end of a collection that began at `start` and that allocation caused.
void throughput_note(Generation generation, int64_t start, int64_t end);

// Scales eden, or the room that the old generation has for growing.
size_t throughput_scale(Generation generation, size_t size);
