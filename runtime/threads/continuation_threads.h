// The memory of continuations' Threads. One is freed when its continuation finishes, or else when the collector finds
// its java.lang.Thread dead. Any thread may call these, and only the first can collect.
#pragma once

#include "threads/thread.h"

// A zeroed one, or NULL with an exception pending.
Thread *continuation_thread_new(void);

// Call at each suspension. `kept_lock` is the lock id that the continuation's monitors name, or 0 if it holds none.
void continuation_thread_suspend(Thread *thread, Object *owner, uint32_t kept_lock);

void continuation_thread_free(Thread *thread);
