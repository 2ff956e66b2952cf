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

// Only the interpreted and native ones, at no cost for the others. A class that can be unloaded has no compiled frames.
void stack_for_each_uncompiled_frame(Thread *thread, bool (*visit)(const JavaFrame *frame, void *context),
                                     void *context);

// Visits the references in the thread's frames; its handles and its own members are left to roots_visit.
void stack_visit_roots(Thread *thread, RootVisitor *visitor);

// For diagnostics, which need to know whose each reference is. `begin` announces a frame as the stack holds it, and
// gets the interpreter's Frame or NULL. `visit` then gets its methods with the inspector as the context, and `roots`
// its references.
typedef struct StackInspector StackInspector;
struct Frame;
struct StackInspector {
    RootVisitor roots;
    void (*begin)(StackInspector *inspector, struct Frame *interpreted);
    bool (*visit)(const JavaFrame *frame, void *context);
};

void stack_inspect(Thread *thread, StackInspector *inspector);
