// What the collector asks of threads, where there is only one: nothing has to wait, or to be woken.
#include "platform/futex.h"
#include "threads/blocking.h"
#include "threads/safepoint.h"
#include "threads/thread.h"

static Thread the_thread;
Thread *current_thread = &the_thread;

void threads_for_each(void (*visit)(Thread *thread, void *context), void *context) {
    visit(&the_thread, context);
}

void safepoint_begin(void) {}

void safepoint_end(void) {}

void lock_acquire(__attribute__((unused)) Lock *lock) {}

void lock_acquire_safely(__attribute__((unused)) Lock *lock) {}

void lock_release(__attribute__((unused)) Lock *lock) {}

void futex_wake_all(__attribute__((unused)) _Atomic uint32_t *word) {}

// A board may have no clock. Since this one stands still, soft references last until memory runs out.
int64_t futex_now(void) {
    return 0;
}
