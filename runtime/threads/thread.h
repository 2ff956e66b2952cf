// The state of a thread that runs Java code. Only the thread itself touches it, except at a safepoint or where noted.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "object/model.h"

typedef struct Transition Transition;
typedef struct Handle Handle;

// What a thread waits for and has waited, for java.lang.management. Times are in nanoseconds.
typedef struct Waits {
    int64_t blocked_time;
    int64_t waited_time;
    int64_t since; // the last change of status
    uint32_t blocked_count;
    uint32_t waited_count;
    uint32_t status;         // a ThreadStatus
    struct Monitor *monitor; // that it is blocked on or waits in, or NULL
} Waits;

typedef struct Thread {
    // Compiled code uses these members: see contract/abi.h.
    _Atomic uintptr_t stack_limit; // `overflow_limit`, or UINTPTR_MAX while another thread asks for a safepoint
    char *buffer_top;              // the allocation buffer: zeroed memory, or NULL at both ends
    char *buffer_end;
    Object *exception;          // pending, and a root
    Object *object;             // the java.lang.Thread, and a root
    Transition *transition;     // the latest crossing out of compiled code; it belongs to stack/
    _Atomic uint32_t poll;      // not 0 while another thread asks for a safepoint
    uint32_t thin_lock;         // STATE_THIN with this thread's lock id: the state word, less its age, of a first lock
    struct LinkedFrame *frames; // on a 32-bit target, the innermost compiled frame
    uint32_t monitor_count;     // entries less exits; compiled code counts only if the JDK has virtual threads

    uintptr_t overflow_limit; // Java frames stay above this; the reserve below it is for C code and for throwing
    uintptr_t stack_end;      // the lowest usable address
    uintptr_t stack_base;     // the highest
    Handle *handles;
    uint32_t frame_object_stamp; // belongs to stack/frame_objects.c

    // The rest belongs to threads/. A Thread is reused but never freed, so a late wake-up is only a spurious one.
    _Atomic uint32_t running; // 0 inside a safe region
    _Atomic uint32_t permit;  // of LockSupport; any thread may grant it
    _Atomic uint32_t wakeups; // any thread counts this up to end a sleep or a wait
    uint32_t hash_state;      // of the generator of identity hashes
    size_t stack_size;        // what Java frames may use
    bool daemon;
    struct Thread *next;
    struct Thread *previous;
    _Atomic uint32_t system_id; // 0 until it runs
    struct Thread *carrier;     // of a continuation's Thread; see threads/continuation.h
    uint32_t pin_count;
    Waits waits;
    int64_t start_time;     // on the clock of platform/futex.h
    uint64_t granted_bytes; // by the heap, the unused part of the buffer included
    char *buffer_limit;     // the collector can move `buffer_end` up to here
} Thread;

#ifdef JVMC_BARE_METAL
extern Thread *current_thread;
#else
extern _Thread_local Thread *current_thread;
#endif

// The one that waits, is woken and has a status on behalf of this thread.
static inline Thread *thread_platform(Thread *thread) {
    return thread->carrier ? thread->carrier : thread;
}

// Changes `overflow_limit`, and `stack_limit` with it unless a safepoint is being asked for.
void thread_set_overflow_limit(Thread *thread, uintptr_t limit);

// Visits every live thread. Call at a safepoint.
void threads_for_each(void (*visit)(Thread *thread, void *context), void *context);
