// The one stack walker. It walks the current thread, or another one that is stopped at a safepoint.
#pragma once

#include "classes/class.h"
#include "heap/roots.h"
#include "threads/thread.h"

enum { LINE_NATIVE = -2 };

// A Java method in progress: compiled, inlined, interpreted or native. Hidden methods are included.
typedef struct JavaFrame {
    Method *method;
    uint32_t bci;
    int32_t line; // -1 if unknown, LINE_NATIVE in a native method
} JavaFrame;

// Visits frames from the innermost until `visit` returns false. `visit` must not collect.
void stack_for_each_frame(Thread *thread, bool (*visit)(const JavaFrame *frame, void *context), void *context);

// Visits the references in the thread's frames; its handles and its own members are left to roots_visit.
void stack_visit_roots(Thread *thread, RootVisitor *visitor);
