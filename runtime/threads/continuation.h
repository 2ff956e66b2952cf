// Continuations, on which virtual threads run. A suspended one is only data in the heap: a copy of its frames, and an
// array of the references that they hold.
//
// Compiled code takes its Thread to be a constant, so each continuation has a Thread of its own. While it runs, that
// borrows the stack, the allocation buffer and the lock id of its carrier, which waits in a safe region. So one that
// holds a monitor cannot be suspended, nor can one with C frames, which cannot move.
#pragma once

#include "classes/class.h"
#include "stack/walk.h"

// What a suspended continuation is. Whoever holds one keeps its objects in roots.
typedef struct Suspension {
    Object **frames;     // a long[], or NULL before the first suspension; reused while it is large enough
    Object **references; // an Object[], likewise
} Suspension;

typedef enum Pinning { PINNED_NOT, PINNED_BY_COUNT, PINNED_BY_C_FRAME, PINNED_BY_MONITOR } Pinning;

// A Thread for a continuation, or NULL with an exception pending. continuation_run frees it when it has finished.
Thread *continuation_new_thread(void);

// Runs `entry`, a static method that takes `*argument`, until it calls continuation_suspend or continuation_finish; it
// must not return. If `suspension` is not NULL, goes on from there instead. `*object` is its java.lang.Thread.
// Can collect and throw.
void continuation_run(Thread *thread, Object **object, Method *entry, Object **argument, const Suspension *suspension);

// The rest is for native methods that run on a continuation.
Pinning continuation_pinning(void);

// Makes room in `suspension` for the current frames. Can collect, and returns false with an exception pending.
bool continuation_reserve(const Suspension *suspension);

// When the continuation goes on, the native method that called this returns the int 0.
_Noreturn void continuation_suspend(const Suspension *suspension);
_Noreturn void continuation_finish(void);

// Visits the frames of a suspended continuation.
void continuation_for_each_frame(Object *frames, bool (*visit)(const JavaFrame *frame, void *context), void *context);
