#include "threads/lock_ids.h"

#include "heap/worklist.h"
#include "platform/lock.h"

static Lock ids_lock;
static uint32_t last_id;
static Worklist returned;

uint32_t lock_id_take(void) {
    uint32_t thin_lock = 0;
    lock_acquire(&ids_lock);
    if (returned.count > 0) {
        thin_lock = (uint32_t)(uintptr_t)worklist_pop(&returned);
    } else if (last_id + 1 < LOCK_ID_LIMIT) {
        thin_lock = lock_id_of_number(++last_id);
    }
    lock_release(&ids_lock);
    return thin_lock;
}

void lock_id_return(uint32_t thin_lock) {
    lock_acquire(&ids_lock);
    worklist_push(&returned, (void *)(uintptr_t)thin_lock);
    lock_release(&ids_lock);
}
