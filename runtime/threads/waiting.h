// Sleeping, parking and interrupting. Whatever makes the current thread wait can collect.
#pragma once

#include "threads/thread.h"

// The deadline, as platform/futex.h has it, that lies `count` units of `unit` nanoseconds ahead. It saturates.
int64_t deadline_after(int64_t count, int64_t unit);

enum { MILLISECOND = 1000000 };

// Thread.sleep, with its exceptions.
void thread_sleep(int64_t count, int64_t unit);

// Waits until the deadline, an interrupt, or until `done` is set and `Thread.wakeups` counted up and woken.
void thread_await(const _Atomic bool *done, int64_t deadline);

// LockSupport's operations. Parking can end for no reason.
void thread_park(bool timed, int64_t deadline);
void thread_unpark(Thread *thread);

// Ends whatever wait the thread is in, once its java.lang.Thread has the interrupt flag set.
void thread_interrupt(Thread *thread);
