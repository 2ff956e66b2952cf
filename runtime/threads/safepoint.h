// Stopping the world. A thread may touch the heap except inside a safe region, where nobody waits for it.
#pragma once

// Stops here if another thread has asked for a safepoint. Can collect.
void safepoint_poll(void);

// Bracket whatever may block. Objects can move in between, and errno survives the leaving.
void safe_region_enter(void);
void safe_region_leave(void);

// Returns once every other thread has stopped. Another thread's collection can run first.
void safepoint_begin(void);
void safepoint_end(void);

// For a signal handler: has `task` run once, at the interrupted thread's next poll or when any thread leaves a safe
// region. The task must not collect, and must lead to another thread's safepoint, which puts the stack limit right.
void safepoint_ask_for_errand(void (*task)(void));
