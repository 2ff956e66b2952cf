// The numbers by which locks name their owners, in the form of Thread.thin_lock. Any thread may call these, and
// neither collects.
#pragma once

#include "object/model.h"

enum { LOCK_ID_LIMIT = 1 << (32 - STATE_OWNER_SHIFT) };

// Returns 0 if none is left.
uint32_t lock_id_take(void);
void lock_id_return(uint32_t thin_lock);

// No thread has the number 0.
static inline uint32_t lock_id_of_number(uint32_t number) {
    return number << STATE_OWNER_SHIFT | STATE_THIN;
}

static inline uint32_t lock_id_number(uint32_t thin_lock) {
    return thin_lock >> STATE_OWNER_SHIFT;
}
