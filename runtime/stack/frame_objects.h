// Objects that lie in a compiled method's frame, and not in the heap.
//
// Only roots of the same thread refer to one. It is never locked or hashed, and no store into it has a barrier. No
// collector sees it: its references are roots, for as long as a root refers to it.
#pragma once

#include "heap/roots.h"
#include "threads/thread.h"

// Passes a thread's roots on, but for one that refers to the stack it passes on that object's references, once.
typedef struct FrameObjectFilter {
    RootVisitor visitor;
    RootVisitor *next;
    const Thread *thread;
    uint32_t stamp; // in the state word of each object that has been seen
} FrameObjectFilter;

FrameObjectFilter frame_objects_filter(Thread *thread, RootVisitor *next);

static inline bool frame_objects_hold(const Thread *thread, const Object *object) {
    return (uintptr_t)object >= thread->stack_end && (uintptr_t)object < thread->stack_base;
}
