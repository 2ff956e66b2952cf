// Gathers the roots from the parts of the runtime that hold them.
#include "heap/roots.h"

#include "heap/worklist.h"
#include "loading/runtime_classes.h"
#include "loading/unloading.h"
#include "platform/lock.h"
#include "stack/frame_objects.h"
#include "stack/walk.h"
#include "threads/monitor.h"
#include "vm/handle.h"
#include "vm/strings.h"

static Lock globals_lock;
static Worklist globals; // of Object **
static RootSource *_Atomic sources;

void roots_add_source(RootSource *source) {
    lock_acquire(&globals_lock);
    source->next = sources;
    sources = source;
    lock_release(&globals_lock);
}

void roots_add_global(Object **variable) {
    lock_acquire(&globals_lock);
    worklist_push(&globals, variable);
    lock_release(&globals_lock);
}

static void visit_thread(Thread *thread, void *context) {
    FrameObjectFilter filter = frame_objects_filter(thread, context);
    RootVisitor *visitor = &filter.visitor;
    visitor->visit(visitor, &thread->exception);
    visitor->visit(visitor, &thread->object);
    for (const Handle *handle = thread->handles; handle; handle = handle->previous) {
        visitor->visit(visitor, handle->variable);
    }
    stack_visit_roots(thread, visitor);
}

void roots_visit_global(RootVisitor *visitor) {
    lock_acquire(&globals_lock);
    for (size_t i = 0; i < globals.count; i++) {
        visitor->visit(visitor, globals.items[i]);
    }
    lock_release(&globals_lock);
    for (const RootSource *source = sources; source; source = source->next) {
        if (source->visit) {
            source->visit(visitor);
        }
    }
}

static void visit_lasting(RootVisitor *visitor) {
    threads_for_each(visit_thread, visitor);
    classes_visit_roots(visitor);
    roots_visit_global(visitor);
}

void roots_visit(RootVisitor *visitor) {
    visit_lasting(visitor);
    unloading_visit_all(visitor);
}

void roots_begin_marking(RootVisitor *visitor) {
    visit_lasting(visitor);
    unloading_mark_running(visitor);
}

bool roots_mark_kept_by(Object *object, RootVisitor *visitor) {
    return unloading_mark_kept_by(object, visitor);
}

void roots_end_marking(void) {
    unloading_sweep();
}

void roots_sweep_weak(const WeakVisitor *visitor) {
    monitors_sweep(visitor);
    strings_sweep(visitor);
    for (const RootSource *source = sources; source; source = source->next) {
        if (source->sweep_weak) {
            source->sweep_weak(visitor);
        }
    }
}
