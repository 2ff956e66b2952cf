// What the cycle does with the old regions once it knows how much lives in each. Call at a safepoint.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Frees the regions in which nothing lives, and ranks those that are worth emptying. Returns the bytes that live.
size_t candidates_choose(void);

bool candidates_are_left(void);

// Adds the emptiest candidates to the young collection that follows: one, and more as far as `budget` goes. Returns the
// work that they will be, in the unit of policy_work.
size_t candidates_condemn(size_t budget);

void candidates_drop(void);
