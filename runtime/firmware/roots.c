// heap/roots.h for firmware.
#include "heap/roots.h"

#include "base/fatal.h"
#include "contract/linked_frames.h"
#include "firmware/boundary.h"
#include "vm/handle.h"

enum { MOST_GLOBALS = 4 };

static Object **globals[MOST_GLOBALS];
static unsigned global_count;

Object **jni_locals;
unsigned jni_local_count;

void roots_add_global(Object **variable) {
    if (global_count == MOST_GLOBALS) {
        panic("too many global roots");
    }
    globals[global_count++] = variable;
}

static void visit_all(RootVisitor *visitor, Object **first, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        visitor->visit(visitor, &first[i]);
    }
}

void roots_visit(RootVisitor *visitor) {
    Thread *thread = current_thread;
    visitor->visit(visitor, &thread->exception);
    for (const Handle *handle = thread->handles; handle; handle = handle->previous) {
        visitor->visit(visitor, handle->variable);
    }
    for (LinkedFrame *frame = thread->frames; frame; frame = frame->previous) {
        visit_all(visitor, frame->references, linked_frame_reference_count(frame));
    }
    for (const StaticRoots *roots = jvmc_static_roots; roots->first; roots++) {
        for (uintptr_t i = 0; i < roots->count; i++) {
            visitor->visit_ref(visitor, &roots->first[i]);
        }
    }
    for (unsigned i = 0; i < global_count; i++) {
        visitor->visit(visitor, globals[i]);
    }
    visit_all(visitor, jni_locals, jni_local_count);
}

// There are no monitors, and interned strings are held by weak references in Java.
void roots_sweep_weak(__attribute__((unused)) const WeakVisitor *visitor) {}

// No class is ever unloaded.
void roots_begin_marking(RootVisitor *visitor) {
    roots_visit(visitor);
}

void roots_end_marking(void) {}
