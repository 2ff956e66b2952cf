// The numbers by which locks name their owners, in the form of Thread.thin_lock. Any thread may call these, and
// neither collects.
#pragma once

#include <stdint.h>

// Returns 0 if none is left.
uint32_t lock_id_take(void);
void lock_id_return(uint32_t thin_lock);
