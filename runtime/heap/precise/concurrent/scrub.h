// The cycle's walk of the old generation after the remark. It leaves nothing marked and nothing covered.
#pragma once

#include <stdbool.h>

// Call at the remark, once the dead regions are free and the candidates have their ranks.
void scrub_begin(bool has_candidates);

// Does some microseconds of the walk. Returns false if it is over.
bool scrub_step(void);
