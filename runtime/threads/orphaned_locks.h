// The monitors of a virtual thread that was collected while it held them. They stay locked for ever, so its lock id
// cannot go to another thread until they have been made to name nobody.
#pragma once

#include <stdint.h>

// Call at a safepoint, with the number of such a thread's lock id.
void orphaned_locks_add(uint32_t number);

// If a good part of all lock ids is orphaned, stops the world and searches the heap to get them back. Can collect.
void orphaned_locks_reclaim(void);
