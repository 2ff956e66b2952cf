// What the cycle does with the old regions once it knows how much lives in each. Call at a safepoint.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Frees the regions in which nothing lives, and ranks those that are worth emptying. Returns the bytes that live.
size_t candidates_choose(void);

bool candidates_are_left(void);

// Adds the emptiest candidates to the young collection that follows, as far as `budget` goes, and some beyond it in
// order to free `least_gain` bytes. Returns the work that they will be, in the unit of policy_work.
size_t candidates_condemn(size_t budget, size_t least_gain);

void candidates_drop(void);
