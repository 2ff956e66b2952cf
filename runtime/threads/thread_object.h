// The fields of java.lang.Thread that the VM maintains. Nothing here collects.
#pragma once

#include "threads/thread.h"

// Values of `threadStatus`: sums of the bits that JVM TI defines for GetThreadState.
typedef enum ThreadStatus {
    THREAD_NEW = 0,
    THREAD_TERMINATED = 0x002,
    THREAD_RUNNABLE = 0x005,
    THREAD_SLEEPING = 0x0e1,
    THREAD_WAITING = 0x191,
    THREAD_WAITING_TIMED = 0x1a1,
    THREAD_PARKED = 0x291,
    THREAD_PARKED_TIMED = 0x2a1,
    THREAD_BLOCKED = 0x401,
} ThreadStatus;

// The object that has the thread's status, priority, stack size and daemon flag. It is NULL if it is not the thread
// itself and the constructor has not yet made it.
Object *thread_object_holder(Object *object);

// Makes `object` the thread's java.lang.Thread, and alive.
void thread_object_bind(Thread *thread, Object *object);

// Makes the thread's java.lang.Thread dead, with the given `threadStatus`.
void thread_object_unbind(Thread *thread, ThreadStatus status);

// NULL unless the thread is alive.
Thread *thread_of_object(Object *object);

// Leaves a java.lang.Thread that has ended as it is.
void thread_set_status(Thread *thread, ThreadStatus status);

// These are about the current thread. The second also clears the flag.
bool thread_is_interrupted(void);
bool thread_take_interrupt(void);

// Whether threads time their waits as well as counting them. Change it, and call these, at a safepoint.
extern bool thread_times_waits;
void thread_reset_wait_times(Thread *thread);
int64_t thread_wait_milliseconds(const Thread *thread, bool blocked); // -1 if they are not timed
