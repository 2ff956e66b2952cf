// The lock on class metadata. No holder collects or blocks, so a thread waits for it without a safe region.
#include "classes/environment.h"
#include "platform/lock.h"

static Lock lock;
static _Thread_local unsigned depth;

void environment_lock(void) {
    if (depth++ == 0) {
        lock_acquire(&lock);
    }
}

void environment_unlock(void) {
    if (--depth == 0) {
        lock_release(&lock);
    }
}
