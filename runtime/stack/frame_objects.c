#include "stack/frame_objects.h"

#include "heap/slots.h"

static void pass_slot(Ref *slot, void *next) {
    ((RootVisitor *)next)->visit_ref(next, slot);
}

static void filter_root(RootVisitor *visitor, Object **root) {
    const FrameObjectFilter *filter = (const FrameObjectFilter *)visitor;
    if (!frame_objects_hold(filter->thread, *root)) {
        filter->next->visit(filter->next, root);
    } else if (atomic_exchange_explicit(&(*root)->state, filter->stamp, memory_order_relaxed) != filter->stamp) {
        slots_for_each_strong(*root, pass_slot, filter->next);
    }
}

FrameObjectFilter frame_objects_filter(Thread *thread, RootVisitor *next) {
    // A new object's state is 0, so stamps are odd.
    thread->frame_object_stamp += 2;
    return (FrameObjectFilter){{.visit = filter_root}, next, thread, thread->frame_object_stamp | 1};
}
