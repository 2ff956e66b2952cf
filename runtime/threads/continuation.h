// Continuations, on which virtual threads run. A suspended one is only data: a packed copy of its frames, and an array
// of the references that they hold. The copy starts in the memory of its idle Thread, and goes on in the heap.
//
// Compiled code takes its Thread to be a constant, so each continuation has a Thread of its own. While it runs, that
// borrows the stack, the allocation buffer and the lock id of its carrier, which waits in a safe region. One that is
// suspended with monitors keeps the id, and the carrier takes another. C frames cannot move, so they pin it.
#pragma once

#include "classes/class.h"
#include "stack/walk.h"

// What a suspended continuation is. Whoever holds one keeps its objects in roots.
typedef struct Suspension {
    Object **frames;     // a long[], or NULL until one is needed; reused while it is large enough
    Object **references; // an Object[], or NULL before the first suspension; reused likewise
} Suspension;

typedef enum Pinning { PINNED_NOT, PINNED_BY_COUNT, PINNED_BY_C_FRAME, PINNED_BY_MONITOR } Pinning;

// Runs `entry`, a static method that takes `*argument`, until it calls continuation_leave; it must not return. If
// `suspension` is not NULL, goes on from there instead. `*object` is its java.lang.Thread. `thread` comes from
// continuation_thread_new, and is freed if the continuation finishes. Can collect and throw.
void continuation_run(Thread *thread, Object **object, Method *entry, Object **argument, const Suspension *suspension);

// The rest is for native methods and entries that run on a continuation.
Pinning continuation_pinning(void);

// Moves the frames into `suspension`, after which the caller must leave before anything can collect. Can collect, and
// then returns the reason why it cannot be done, or PINNED_NOT, perhaps with an exception pending instead.
Pinning continuation_freeze(const Suspension *suspension);

// Returns to the carrier. If the continuation goes on, the native method that called this returns the int 0.
_Noreturn void continuation_leave(bool is_finished);

// Ends the native method or entry, which must hold no handles, and lets `method` run in its place, so that no C frame
// pins it. The method has bytecode and an initialised class, and its result travels as the caller's would, if any.
_Noreturn void continuation_tail_call(Method *method, const Value *arguments);

// Visits the frames of a suspended continuation.
void continuation_for_each_frame(const Thread *thread, Object *frames,
                                 bool (*visit)(const JavaFrame *frame, void *context), void *context);
