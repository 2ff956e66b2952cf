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
#include "contract/known.h"
#include "heap/heap.h"
#include "interpreter/activation.h"
#include "loading/runtime_classes.h"
#include "stack/frame_objects.h"
#include "threads/continuation_threads.h"
#include "threads/lock_ids.h"
#include "threads/orphaned_locks.h"
#include "threads/packed_stack.h"
#include "threads/registry.h"
#include "threads/virtual_waits.h"
#include "vm/call.h"

// What lies in the place of a suspended continuation's Thread, of which only these members outlast a suspension.
typedef union Parked {
    struct {
        uint32_t thin_lock;
        uint32_t monitor_count;
        uint32_t frame_object_stamp;
        uint32_t word_count; // of all the frames
        PackedStack first_words;
    };
    char bytes[sizeof(Thread)];
} Parked;

// What a carrier keeps on its stack while a continuation runs, which cannot run another.
typedef struct Carriage {
    jmp_buf way_out;
    Parked *parked;          // on its way into or out of the Thread
    Transition *destination; // of a switch, or NULL
    Method *callee;          // of a tail call, or NULL
    Value arguments[UINT8_MAX];
} Carriage;

static _Thread_local Carriage *carriage;

enum { LEFT_SUSPENDED = 1, LEFT_FINISHED };

#define RELOCATE(pointer, distance) ((pointer) = (pointer) ? (void *)((uintptr_t)(pointer) + (distance)) : NULL)

// Copies the frames to `place`, which has room for them and for their alignment. Returns their latest transition.
static Transition *unpack(const Parked *parked, Object *frames, char *place) {
    const PackedStack *frozen = &parked->first_words;
    place += ((uintptr_t)frozen->start - (uintptr_t)place) & (STACK_ALIGNMENT - 1);
    packed_stack_read(frozen, (uintptr_t *)place);
    if (frozen->count < parked->word_count) {
        packed_stack_read(array_elements(frames), (uintptr_t *)place + frozen->count);
    }
    uintptr_t distance = (uintptr_t)place - (uintptr_t)frozen->start;
    Transition *latest = &((Activation *)place)->transition;
    for (Transition *transition = latest; transition; transition = transition->previous) {
        Activation *activation = activation_of(transition);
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

static size_t room_for(const Parked *parked) {
    return parked->word_count * sizeof(uintptr_t) + STACK_ALIGNMENT;
}

// Passes the frames' references to or from an array, in the walker's order. It only counts those that have no place.
typedef struct Transfer {
    RootVisitor visitor;
    Object *array;
    bool to_frames;
    int32_t count;
} Transfer;

static int32_t length_of(const Object *array) {
    return array ? array_length(array) : 0;
}

static void transfer_root(RootVisitor *visitor, Object **root) {
    Transfer *transfer = (Transfer *)visitor;
    int32_t index = transfer->count++;
    if (index >= length_of(transfer->array)) {
        return;
    }
    Ref *slot = element_slot(transfer->array, index);
    if (transfer->to_frames) {
        *root = heap_load(slot);
        heap_store(slot, NULL);
    } else {
        heap_store(slot, *root);
        *root = NULL;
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
    stack_for_each_uncompiled_frame(current_thread, transfer_class, &transfer.visitor);
    return transfer.count;
}

// An entry's transition has no activation, which takes the place of the C frames under it.
static void prepare_tail_call(Activation *activation) {
    if (!activation->transition.is_activation) {
        activation->transition.is_activation = true;
        activation->floor = (char *)activation - FRAME_AREA_SLACK;
        activation->frame = NULL;
        activation->result_letter = 'V';
    }
    activation->native = NULL;
    activation->method = carriage->callee;
    activation->given_arguments = carriage->arguments;
    activation->resumption = RESUME_ENTRY;
}

// The interpreter's stub calls this as if it were compiled code. It then looks up the thread's latest activation anew,
// and goes on with that.
static int32_t arrive(void) {
    current_thread->transition = carriage->destination;
    if (carriage->callee) {
        prepare_tail_call(activation_of(carriage->destination));
    }
    return 0;
}

static _Noreturn void switch_to(Transition *destination, Method *callee) {
    static Method switcher = {.access = ACC_STATIC, .entry = (const void *)arrive, .name = "", .descriptor = "()I"};
    if (!switcher.attachment) {
        switcher.owner = known_class(KNOWN_CLASS_OBJECT);
    }
    carriage->destination = destination;
    carriage->callee = callee;
    jvmc_call_from_c(&switcher, &(Value){.j = 0}, current_thread);
    panic("a continuation returned to C");
}

void continuation_tail_call(Method *method, const Value *arguments) {
    memcpy(carriage->arguments, arguments, routine_of(method)->parameter_count * sizeof(Value));
    switch_to(current_thread->transition, method);
}

__attribute__((noinline)) static void resume(const Suspension *suspension) {
    current_thread->transition = unpack(carriage->parked, *suspension->frames, alloca(room_for(carriage->parked)));
    transfer_references(*suspension->references, true);
    switch_to(current_thread->transition, NULL);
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
    if (thread->monitor_count == 0) {
        thread->thin_lock = carrier->thin_lock;
    }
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
    if (thread->monitor_count == 0 && thread->thin_lock != thread->carrier->thin_lock) {
        lock_id_return(thread->thin_lock);
    }
    registry_switch(thread, false);
    hand_over(thread, thread->carrier);
}

void continuation_run(Thread *thread, Object **object, Method *entry, Object **argument, const Suspension *suspension) {
    Parked parked;
    Carriage own;
    own.parked = &parked;
    carriage = &own;
    if (suspension) {
        memcpy(&parked, thread, sizeof parked);
        *thread = (Thread){.thin_lock = parked.thin_lock,
                           .monitor_count = parked.monitor_count,
                           .frame_object_stamp = parked.frame_object_stamp};
    }
    mount(thread, object);
    switch (_setjmp(own.way_out)) {
    case 0:
        if (suspension) {
            resume(suspension);
        }
        // This returns only if the stack overflows before the entry can catch that.
        java_call(entry, &(Value){.ref = *argument});
        __attribute__((fallthrough));
    case LEFT_FINISHED:
        unmount(thread);
        continuation_thread_free(thread);
        break;
    default:
        unmount(thread);
        parked.thin_lock = thread->thin_lock;
        parked.monitor_count = thread->monitor_count;
        parked.frame_object_stamp = thread->frame_object_stamp;
        memcpy(thread, &parked, sizeof parked);
        continuation_thread_suspend(thread, *object, parked.monitor_count > 0 ? parked.thin_lock : 0);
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
    if (thread->monitor_count > 0 && (!virtual_waits_are_enabled() || thread->carrier->monitor_count > 0)) {
        return PINNED_BY_MONITOR;
    }
    for (Transition *transition = thread->transition; transition->previous; transition = transition->previous) {
        if (!continues_in_java(transition)) {
            return PINNED_BY_C_FRAME;
        }
    }
    return PINNED_NOT;
}

// Clears what is dead during a call, so that it packs well, and returns how many words the frames take.
static uint32_t tidy(Activation *latest) {
    Transition *transition = &latest->transition;
    for (;; transition = transition->previous) {
        Activation *activation = activation_of(transition);
        memset(activation->registers, 0, sizeof activation->registers);
        if (activation != latest) {
            activation->given_arguments = NULL;
        }
        if (!transition->previous) {
            break;
        }
    }
    // The first one never returns.
    memset(transition->saved, 0, sizeof transition->saved);
    return (uint32_t)((uintptr_t *)(transition + 1) - (uintptr_t *)latest);
}

static bool reserve_array(Object **array, KnownClass class, int32_t length) {
    if (!*array || array_length(*array) < length) {
        Object *larger = heap_new_array(known_class(class), length);
        *array = larger;
    }
    return *array != NULL;
}

// How long the arrays of a Suspension must be.
typedef struct Needs {
    int32_t references;
    int32_t longs;
} Needs;

static bool reserve(const Suspension *suspension, Needs needs) {
    return reserve_array(suspension->references, KNOWN_CLASS_OBJECT_ARRAY, needs.references) &&
           (needs.longs == 0 || reserve_array(suspension->frames, KNOWN_CLASS_LONG_ARRAY, needs.longs));
}

// If an array is too short, leaves the frames as they were and returns false.
static bool try_to_pack(const Suspension *suspension, Needs *needs) {
    Activation *activation = activation_of(current_thread->transition);
    uint32_t count = tidy(activation);
    Activation running = *activation;
    // The native method has no arguments, and will look like a compiled one that has just returned.
    *activation = (Activation){.floor = running.floor,
                               .method = running.native->method,
                               .resumption = RESUME_RESULT,
                               .result_letter = running.result_letter,
                               .transition = running.transition};
    needs->references = transfer_references(*suspension->references, false);
    uintptr_t *words = (uintptr_t *)activation;
    uint32_t first = packed_stack_fit(words, count, sizeof(Parked) - offsetof(Parked, first_words));
    needs->longs =
        first < count ? (int32_t)((packed_stack_size(words + first, count - first) - 1) / sizeof(int64_t) + 1) : 0;
    if (needs->references <= length_of(*suspension->references) && needs->longs <= length_of(*suspension->frames)) {
        carriage->parked->word_count = count;
        packed_stack_write(&carriage->parked->first_words, words, first);
        if (first < count) {
            packed_stack_write(array_elements(*suspension->frames), words + first, count - first);
        }
        return true;
    }
    transfer_references(*suspension->references, true);
    *activation = running;
    return false;
}

// The monitors that the continuation holds name the id that it has borrowed. Can collect.
static bool keep_lock_id(Thread *thread) {
    if (thread->monitor_count == 0 || thread->thin_lock != thread->carrier->thin_lock) {
        return true;
    }
    orphaned_locks_reclaim();
    uint32_t fresh = lock_id_take();
    thread->carrier->thin_lock = fresh ? fresh : thread->thin_lock;
    return fresh != 0;
}

Pinning continuation_freeze(const Suspension *suspension) {
    Pinning pinning = continuation_pinning();
    if (pinning != PINNED_NOT) {
        return pinning;
    }
    if (!keep_lock_id(current_thread)) {
        return PINNED_BY_MONITOR;
    }
    // The arrays of the last suspension will mostly do.
    Needs needs = {.references = *suspension->references ? 0 : transfer_references(NULL, false)};
    while (reserve(suspension, needs) && !try_to_pack(suspension, &needs)) {
    }
    return PINNED_NOT;
}

void continuation_leave(bool is_finished) {
    _longjmp(carriage->way_out, is_finished ? LEFT_FINISHED : LEFT_SUSPENDED);
}

void continuation_for_each_frame(const Thread *thread, Object *frames,
                                 bool (*visit)(const JavaFrame *frame, void *context), void *context) {
    const Parked *parked = (const Parked *)thread;
    char *place = malloc(room_for(parked));
    if (!place) {
        fatal("out of memory for the trace of a virtual thread");
    }
    stack_for_each_frame(&(Thread){.transition = unpack(parked, frames, place)}, visit, context);
    free(place);
}
