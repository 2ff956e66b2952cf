// Walks a thread's frames of every kind, for traces and for the collector.
#include "stack/walk.h"

#include "contract/linked_frames.h"
#include "interpreter/activation.h"

// What to do with each kind of physical frame. A function returns false to end the walk.
typedef struct Walker Walker;
struct Walker {
    bool (*native)(const Walker *walker, const Routine *routine, Value *arguments);
    bool (*interpreted)(const Walker *walker, Frame *frame, const Value *top);
    bool (*compiled)(const Walker *walker, const CallSite *site, char *stack_pointer, uintptr_t **homes);
    bool (*linked)(const Walker *walker, LinkedFrame *frame);
    bool (*visit)(const JavaFrame *frame, void *context);
    void *context;
};

static bool walk_activation(const Walker *walker, const Activation *activation) {
    if (activation->native && !walker->native(walker, activation->native, activation->native_arguments)) {
        return false;
    }
    const Value *top = activation->top;
    for (Frame *frame = activation->frame; frame; frame = frame->caller) {
        if (!walker->interpreted(walker, frame, top)) {
            return false;
        }
        top = frame_caller_top(frame);
    }
    return true;
}

// Both chains lie on the one stack, so the lower link is the later.
static void walk_linked(const Walker *walker, const Thread *thread) {
    LinkedFrame *frame = thread->frames;
    for (Transition *transition = thread->transition;; transition = transition->previous) {
        for (; frame && (!transition || (uintptr_t)frame < (uintptr_t)transition); frame = frame->previous) {
            if (!walker->linked(walker, frame)) {
                return;
            }
        }
        if (!transition || !walk_activation(walker, activation_of(transition))) {
            return;
        }
    }
}

static void walk_mapped(const Walker *walker, const Thread *thread) {
    for (Transition *transition = thread->transition; transition; transition = transition->previous) {
        if (transition->is_activation && !walk_activation(walker, activation_of(transition))) {
            return;
        }
        uintptr_t *homes[DWARF_REGISTER_COUNT];
        transition_find_registers(transition, homes);
        CallSite site;
        for (FramePoint point = transition_caller(transition); call_site_find(point.address, &site);
             point = frame_point_caller(point, &site)) {
            if (!walker->compiled(walker, &site, point.stack_pointer, homes)) {
                return;
            }
        }
    }
}

static void walk(const Walker *walker, const Thread *thread) {
    (FRAMES_ARE_LINKED ? walk_linked : walk_mapped)(walker, thread);
}

static bool show_native(const Walker *walker, const Routine *routine, __attribute__((unused)) Value *arguments) {
    return walker->visit(&(JavaFrame){routine->method, 0, LINE_NATIVE}, walker->context);
}

static bool show_interpreted(const Walker *walker, Frame *frame, __attribute__((unused)) const Value *top) {
    uint32_t bci = frame->operation->bci;
    return walker->visit(&(JavaFrame){frame->routine->method, bci, code_line(frame->routine->code, bci)},
                         walker->context);
}

static bool show_positions(const Walker *walker, uint32_t index) {
    while (index) {
        SourcePosition position = call_site_position(index);
        int32_t line = position.method->access & ACC_NATIVE ? LINE_NATIVE : position.line;
        if (!walker->visit(&(JavaFrame){position.method, position.bci, line}, walker->context)) {
            return false;
        }
        index = position.caller;
    }
    return true;
}

static bool show_compiled(const Walker *walker, const CallSite *site, __attribute__((unused)) char *stack_pointer,
                          __attribute__((unused)) uintptr_t **homes) {
    return show_positions(walker, site->position);
}

static bool show_linked(const Walker *walker, LinkedFrame *frame) {
    return show_positions(walker, linked_frame_position(frame));
}

void stack_for_each_frame(Thread *thread, bool (*visit)(const JavaFrame *frame, void *context), void *context) {
    walk(&(Walker){show_native, show_interpreted, show_compiled, show_linked, visit, context}, thread);
}

void stack_for_each_uncompiled_frame(Thread *thread, bool (*visit)(const JavaFrame *frame, void *context),
                                     void *context) {
    Walker walker = {.native = show_native, .interpreted = show_interpreted, .visit = visit, .context = context};
    for (Transition *transition = thread->transition; transition; transition = transition->previous) {
        if ((FRAMES_ARE_LINKED || transition->is_activation) && !walk_activation(&walker, activation_of(transition))) {
            return;
        }
    }
}

static bool scan_native(const Walker *walker, const Routine *routine, Value *arguments) {
    RootVisitor *visitor = walker->context;
    for (unsigned i = 0; i < routine->parameter_count; i++) {
        if (routine->parameters[i].letter == 'L') {
            visitor->visit(visitor, &arguments[i].ref);
        }
    }
    return true;
}

static bool scan_interpreted(const Walker *walker, Frame *frame, const Value *top) {
    RootVisitor *visitor = walker->context;
    Routine *routine = frame->routine;
    const uint8_t *map = reference_map_at(routine_reference_maps(routine), frame->operation->bci);
    if (routine->method->access & ACC_SYNCHRONIZED) {
        visitor->visit(visitor, &frame->lock);
    }
    unsigned index = 0;
    for (Value *slot = frame_caller_top(frame) - 1; index < routine->local_count; slot--, index++) {
        if (reference_map_has(map, index)) {
            visitor->visit(visitor, &slot->ref);
        }
    }
    // Operands beyond `top` have become a callee's arguments.
    for (Value *slot = frame_empty_top(frame) - 1; slot >= top; slot--, index++) {
        if (reference_map_has(map, index)) {
            visitor->visit(visitor, &slot->ref);
        }
    }
    return true;
}

static bool scan_compiled(const Walker *walker, const CallSite *site, char *stack_pointer, uintptr_t **homes) {
    call_site_visit_roots(site, stack_pointer, homes, walker->context);
    call_site_leave(site, stack_pointer, homes);
    return true;
}

static bool scan_linked(const Walker *walker, LinkedFrame *frame) {
    RootVisitor *visitor = walker->context;
    for (uint32_t i = 0; i < linked_frame_reference_count(frame); i++) {
        visitor->visit(visitor, &frame->references[i]);
    }
    return true;
}

void stack_visit_roots(Thread *thread, RootVisitor *visitor) {
    walk(&(Walker){scan_native, scan_interpreted, scan_compiled, scan_linked, NULL, visitor}, thread);
}

static bool announce(const Walker *walker, Frame *interpreted) {
    StackInspector *inspector = walker->context;
    inspector->begin(inspector, interpreted);
    return true;
}

static bool inspect_native(const Walker *walker, const Routine *routine, Value *arguments) {
    return announce(walker, NULL) && show_native(walker, routine, arguments) && scan_native(walker, routine, arguments);
}

static bool inspect_interpreted(const Walker *walker, Frame *frame, const Value *top) {
    return announce(walker, frame) && show_interpreted(walker, frame, top) && scan_interpreted(walker, frame, top);
}

static bool inspect_compiled(const Walker *walker, const CallSite *site, char *stack_pointer, uintptr_t **homes) {
    return announce(walker, NULL) && show_compiled(walker, site, stack_pointer, homes) &&
           scan_compiled(walker, site, stack_pointer, homes);
}

static bool inspect_linked(const Walker *walker, LinkedFrame *frame) {
    return announce(walker, NULL) && show_linked(walker, frame) && scan_linked(walker, frame);
}

void stack_inspect(Thread *thread, StackInspector *inspector) {
    walk(&(Walker){inspect_native, inspect_interpreted, inspect_compiled, inspect_linked, inspector->visit, inspector},
         thread);
}
