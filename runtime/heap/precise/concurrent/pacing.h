// Sizes the low-pause mode's pauses to meet -XX:MaxGCPauseMillis, from what the recent ones took.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In nanoseconds.
int64_t pacing_goal(void);

// A young collection took `duration` for `work`, of which `old_work` was for candidates. Eden held `allocated`.
void pacing_note(int64_t duration, size_t work, size_t old_work, size_t allocated);

// The largest eden that meets the goal, and leaves time for candidates while there are some.
size_t pacing_largest_eden(void);

// The work for candidates that fits in a pause beside an eden of `allocated`.
size_t pacing_old_budget(size_t allocated);
