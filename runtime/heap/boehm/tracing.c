// The callbacks through which Boehm's library marks. Each may run more than once if the library's stack overflows.
#include "heap/boehm/tracing.h"

#include <gc/gc.h>
#include <gc/gc_mark.h>

#include "heap/limits.h"
#include "heap/references.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "heap/worklist.h"

typedef struct MarkStack {
    struct GC_ms_entry *top;
    struct GC_ms_entry *limit;
} MarkStack;

static Worklist revived; // marked after the library finished, with slots yet to trace

static bool is_in_heap(const Object *object) {
    return (uintptr_t)object >= HEAP_START;
}

static void *cell_of(Object *object) {
    return (char *)object - CELL_HEADER_SIZE;
}

static Object *reached(Object *object) {
    return !is_in_heap(object) || GC_is_marked(cell_of(object)) ? object : NULL;
}

ALWAYS_INLINE void trace_object(Object *object, SlotAction *action, void *context) {
    slots_for_each_strong(object, action, context);
    if (object_class(object)->strength != STRENGTH_NONE) {
        Ref *referent = slots_referent(object);
        if (!reached(ref_decode(*referent)) && *referent && !references_discover(object)) {
            action(referent, context);
        }
    }
}

static void push_slot(Ref *slot, void *context) {
    MarkStack *stack = context;
    Object *object = ref_decode(*slot);
    if (is_in_heap(object)) {
        stack->top = GC_mark_and_push(cell_of(object), stack->top, stack->limit, NULL);
    }
}

static struct GC_ms_entry *mark_cell(GC_word *cell, struct GC_ms_entry *top, struct GC_ms_entry *limit, GC_word kind) {
    (void)kind;
    MarkStack stack = {top, limit};
    if (cell_object(cell)->class_word) {
        trace_object(cell_object(cell), push_slot, &stack);
    }
    return stack.top;
}

static void push_root(Object *object) {
    if (is_in_heap(object)) {
        void *cell = cell_of(object);
        GC_push_all_eager(&cell, &cell + 1);
    }
}

static void push_root_slot(Ref *slot, void *context) {
    (void)context;
    push_root(ref_decode(*slot));
}

static void visit_root(RootVisitor *visitor, Object **slot) {
    (void)visitor;
    push_root(*slot);
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    push_root_slot(slot, visitor);
}

static void push_roots(void) {
    roots_visit(&(RootVisitor){visit_root, visit_root_ref});
    slots_for_each_in_image(push_root_slot, NULL);
}

static void revive_slot(Ref *slot, void *context) {
    (void)context;
    Object *object = ref_decode(*slot);
    if (object && !reached(object)) {
        GC_set_mark_bit(cell_of(object));
        worklist_push(&revived, object);
    }
}

static void revive(Ref *slot) {
    revive_slot(slot, NULL);
    while (revived.count > 0) {
        trace_object(worklist_pop(&revived), revive_slot, NULL);
    }
}

static Object *survivor(const WeakVisitor *visitor, Object *object) {
    (void)visitor;
    return reached(object);
}

static void on_event(GC_EventType event) {
    if (event == GC_EVENT_MARK_END) {
        references_process(&(ReferenceTracer){reached, revive});
        roots_sweep_weak(&(WeakVisitor){.survivor = survivor});
    }
}

int tracing_install(void) {
    GC_set_push_other_roots(push_roots);
    GC_set_on_collection_event(on_event);
    return (int)GC_new_kind(GC_new_free_list(), GC_MAKE_PROC(GC_new_proc(mark_cell), 0), 0, 1);
}
