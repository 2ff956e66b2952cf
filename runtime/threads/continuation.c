// Moves frames between a carrier's stack and the heap.
//
// A continuation's frames begin with the activation by which C entered it, whose transition has no previous one, and
// end with the activation of the native method that suspended it. It always leaves by a jump, so the C frames that it
// was first entered from are never needed again.
#include "threads/continuation.h"

#include <alloca.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classes/runtime_classes.h"
#include "heap/heap.h"
#include "interpreter/activation.h"
#include "stack/frame_objects.h"
#include "threads/registry.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/known.h"

// What comes before the frames in a long[]. The addresses in them are still those of where they were.
typedef struct Frozen {
    uintptr_t start;
    uintptr_t end;
    Transition *transition;
} Frozen;

// Where the carrier goes on. A continuation cannot run another.
static _Thread_local jmp_buf *way_out;
static _Thread_local Transition *thawed;

enum { LEFT_SUSPENDED = 1, LEFT_FINISHED };

Thread *continuation_new_thread(void) {
    Thread *thread = calloc(1, sizeof(Thread));
    if (!thread) {
        throw_out_of_memory("no native memory for a virtual thread");
    }
    return thread;
}

#define RELOCATE(pointer, distance) ((pointer) = (pointer) ? (void *)((uintptr_t)(pointer) + (distance)) : NULL)

// Copies from `*next` to the activation's end, or the other way, and returns where `packed` goes on. It skips the
// argument registers, which are dead during a call and would be a quarter of a small continuation.
static char *move_until(Activation *activation, char **next, char *packed, bool packs) {
    size_t size = (size_t)((char *)activation - *next);
    memcpy(packs ? packed : *next, packs ? *next : packed, size);
    char *kept = (char *)activation + sizeof activation->registers;
    *next = (char *)(activation + 1);
    memcpy(packs ? packed + size : kept, packs ? kept : packed + size, (size_t)(*next - kept));
    return packed + size + (*next - kept);
}

// Copies the frames to `place`, which has room for them and for their alignment. Returns their latest transition.
static Transition *unpack(const Frozen *frozen, char *place) {
    place += (frozen->start - (uintptr_t)place) & (STACK_ALIGNMENT - 1);
    uintptr_t distance = (uintptr_t)place - frozen->start;
    char *packed = (char *)(frozen + 1);
    Transition *latest = frozen->transition;
    RELOCATE(latest, distance);
    for (Transition *transition = latest; transition; transition = transition->previous) {
        Activation *activation = activation_of(transition);
        packed = move_until(activation, &place, packed, false);
        RELOCATE(transition->previous, distance);
        RELOCATE(activation->floor, distance);
        RELOCATE(activation->call_stack, distance);
        RELOCATE(activation->top, distance);
        RELOCATE(activation->frame, distance);
        for (Frame *frame = activation->frame; frame; frame = frame->caller) {
            RELOCATE(frame->caller, distance);
        }
    }
    return latest;
}

static size_t room_for(const Frozen *frozen) {
    return frozen->end - frozen->start + STACK_ALIGNMENT;
}

// Passes the frames' references to or from an array, in the walker's order. With no array it only counts them.
typedef struct Transfer {
    RootVisitor visitor;
    Object *array;
    bool to_frames;
    int32_t count;
} Transfer;

static void transfer_root(RootVisitor *visitor, Object **root) {
    Transfer *transfer = (Transfer *)visitor;
    Ref *slot = transfer->array ? element_slot(transfer->array, transfer->count) : NULL;
    transfer->count++;
    if (transfer->to_frames) {
        *root = heap_load(slot);
        heap_store(slot, NULL);
    } else if (slot) {
        heap_store(slot, *root);
    }
}

static void transfer_slot(RootVisitor *visitor, Ref *slot) {
    Object *object = ref_decode(*slot);
    transfer_root(visitor, &object);
    *slot = ref_encode(object);
}

typedef struct Mover {
    RootVisitor visitor;
    FrameObjectFilter filter;
    const Transfer *transfer;
} Mover;

// Among suspended frames, a root that refers to an object in a frame is one more than that object's distance from the
// latest transition. No address of an object is odd.
static void move_root(RootVisitor *visitor, Object **root) {
    Mover *mover = (Mover *)visitor;
    uintptr_t origin = (uintptr_t)current_thread->transition - 1;
    if ((uintptr_t)*root & 1) {
        *root = (Object *)((uintptr_t)*root + origin);
    }
    mover->filter.visitor.visit(&mover->filter.visitor, root);
    if (mover->transfer->array && !mover->transfer->to_frames && frame_objects_hold(current_thread, *root)) {
        *root = (Object *)((uintptr_t)*root - origin);
    }
}

// A class that can be unloaded must outlive the frames of its methods.
static bool transfer_class(const JavaFrame *frame, void *visitor) {
    if (frame->method->owner->group) {
        transfer_root(visitor, &(Object *){class_mirror(frame->method->owner)});
    }
    return true;
}

static int32_t transfer_references(Object *array, bool to_frames) {
    Transfer transfer = {{transfer_root, transfer_slot}, array, to_frames, 0};
    Mover mover = {{.visit = move_root}, frame_objects_filter(current_thread, &transfer.visitor), &transfer};
    stack_visit_roots(current_thread, &mover.visitor);
    stack_for_each_frame(current_thread, transfer_class, &transfer.visitor);
    return transfer.count;
}

// The interpreter's stub calls this as if it were compiled code. It then looks up the thread's latest activation anew,
// and gives that the result.
static int32_t switch_to_thawed(void) {
    current_thread->transition = thawed;
    return 0;
}

__attribute__((noinline)) static void resume(const Suspension *suspension) {
    static Method switcher = {
        .access = ACC_STATIC, .entry = (const void *)switch_to_thawed, .name = "", .descriptor = "()I"};
    const Frozen *frozen = array_elements(*suspension->frames);
    thawed = unpack(frozen, alloca(room_for(frozen)));
    current_thread->transition = thawed;
    transfer_references(*suspension->references, true);
    current_thread->transition = NULL;
    if (!switcher.attachment) {
        switcher.owner = known_class(KNOWN_CLASS_OBJECT);
    }
    jvmc_call_from_c(&switcher, &(Value){.j = 0}, current_thread);
    panic("a continuation returned to C");
}

// Passes on what belongs to the thread of the operating system.
static void hand_over(Thread *from, Thread *to) {
    to->buffer_top = from->buffer_top;
    to->buffer_end = from->buffer_end;
    to->buffer_limit = from->buffer_limit;
    to->granted_bytes = from->granted_bytes;
    to->hash_state = from->hash_state;
    to->exception = from->exception;
    from->buffer_top = from->buffer_end = from->buffer_limit = NULL;
    from->granted_bytes = 0;
    from->exception = NULL;
}

static void mount(Thread *thread, Object *const *object) {
    Thread *carrier = current_thread;
    thread->carrier = carrier;
    thread->thin_lock = carrier->thin_lock;
    thread->stack_base = carrier->stack_base;
    thread->stack_end = carrier->stack_end;
    thread->stack_limit = thread->overflow_limit = carrier->overflow_limit;
    registry_switch(thread, true);
    hand_over(carrier, thread);
    thread->object = *object;
}

static void unmount(Thread *thread) {
    thread->transition = NULL;
    thread->handles = NULL;
    registry_switch(thread, false);
    hand_over(thread, thread->carrier);
}

void continuation_run(Thread *thread, Object **object, Method *entry, Object **argument, const Suspension *suspension) {
    jmp_buf target;
    way_out = &target;
    mount(thread, object);
    switch (_setjmp(target)) {
    case 0:
        if (suspension) {
            resume(suspension);
        }
        // This returns only if the stack overflows before the entry can catch that.
        java_call(entry, &(Value){.ref = *argument});
        __attribute__((fallthrough));
    case LEFT_FINISHED:
        unmount(thread);
        free(thread);
        break;
    default:
        unmount(thread);
    }
}

// Whether the compiled frames above the transition were called by the interpreter's stub, and not from C.
static bool continues_in_java(Transition *transition) {
    FramePoint point = transition_caller(transition);
    for (CallSite site; call_site_find(point.address, &site);) {
        point = frame_point_caller(point, &site);
    }
    const Activation *caller = activation_of(transition->previous);
    return transition->previous->is_activation && point.stack_pointer == (char *)caller->call_stack &&
           point.stack_pointer >= caller->floor;
}

Pinning continuation_pinning(void) {
    const Thread *thread = current_thread;
    if (thread->pin_count > 0) {
        return PINNED_BY_COUNT;
    }
    if (thread->monitor_count > 0) {
        return PINNED_BY_MONITOR;
    }
    for (Transition *transition = thread->transition; transition->previous; transition = transition->previous) {
        if (!continues_in_java(transition)) {
            return PINNED_BY_C_FRAME;
        }
    }
    return PINNED_NOT;
}

static Frozen measure(void) {
    Transition *latest = current_thread->transition;
    const Activation *activation = activation_of(latest);
    const Transition *first = latest;
    while (first->previous) {
        first = first->previous;
    }
    return (Frozen){activation->frame ? (uintptr_t)activation->top : (uintptr_t)activation, (uintptr_t)(first + 1),
                    latest};
}

static bool reserve_array(Object **array, KnownClass class, int32_t length) {
    if (!*array || array_length(*array) < length) {
        Object *larger = heap_new_array(known_class(class), length);
        *array = larger;
    }
    return *array != NULL;
}

bool continuation_reserve(const Suspension *suspension) {
    Frozen frozen = measure();
    size_t size = sizeof frozen + frozen.end - frozen.start;
    for (Transition *transition = frozen.transition; transition; transition = transition->previous) {
        size -= sizeof activation_of(transition)->registers;
    }
    size_t longs = (size + sizeof(int64_t) - 1) / sizeof(int64_t);
    return reserve_array(suspension->frames, KNOWN_CLASS_LONG_ARRAY, (int32_t)longs) &&
           reserve_array(suspension->references, KNOWN_CLASS_OBJECT_ARRAY, transfer_references(NULL, false));
}

void continuation_suspend(const Suspension *suspension) {
    // The native method has no arguments, and will look like a compiled one that has just returned.
    Activation *activation = activation_of(current_thread->transition);
    activation->method = activation->native->method;
    activation->native = NULL;
    activation->resumption = RESUME_RESULT;
    transfer_references(*suspension->references, false);
    Frozen *frozen = array_elements(*suspension->frames);
    *frozen = measure();
    char *next = (char *)frozen->start;
    char *packed = (char *)(frozen + 1);
    for (Transition *transition = frozen->transition; transition; transition = transition->previous) {
        packed = move_until(activation_of(transition), &next, packed, true);
    }
    _longjmp(*way_out, LEFT_SUSPENDED);
}

void continuation_finish(void) {
    _longjmp(*way_out, LEFT_FINISHED);
}

void continuation_for_each_frame(Object *frames, bool (*visit)(const JavaFrame *frame, void *context), void *context) {
    const Frozen *frozen = array_elements(frames);
    char *place = malloc(room_for(frozen));
    if (!place) {
        fatal("out of memory for the trace of a virtual thread");
    }
    stack_for_each_frame(&(Thread){.transition = unpack(frozen, place)}, visit, context);
    free(place);
}
