// The native methods of java.lang.Thread that look at other threads, which they stop for the moment.
#include "java/lang/thread_dump.h"

#include "base/arena.h"
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "loading/unloading.h"
#include "stack/backtrace.h"
#include "threads/thread_object.h"
#include "vm/call.h"

#define THREAD "java/lang/Thread"

typedef struct ThreadList {
    Object *array; // or NULL, only to count
    int32_t count;
} ThreadList;

typedef struct Snapshot {
    JavaFrame *frames; // NULL while they are being counted, and for a thread that is not alive
    int32_t count;
} Snapshot;

static void list_thread(Thread *thread, void *context) {
    ThreadList *list = context;
    if (!thread->object || !thread_of_object(thread->object)) {
        return;
    }
    if (list->array && list->count < array_length(list->array)) {
        heap_store(element_slot(list->array, list->count), thread->object);
    }
    list->count++;
}

// Nothing can be allocated at a safepoint, and threads come and go between two of them.
Object *thread_dump_list(void) {
    Object *array = NULL;
    HANDLE(array);
    for (;;) {
        safepoint_begin();
        ThreadList list = {array, 0};
        threads_for_each(list_thread, &list);
        safepoint_end();
        if (array && array_length(array) == list.count) {
            return array;
        }
        array = heap_new_array(known_class(KNOWN_CLASS_THREAD_ARRAY), list.count);
        if (!array) {
            return NULL;
        }
    }
}

NATIVE(thread_get_threads, THREAD, "getThreads", "()[Ljava/lang/Thread;") {
    return ref_value(thread_dump_list());
}

static bool record_frame(const JavaFrame *frame, void *context) {
    Snapshot *snapshot = context;
    if (frame_is_hidden(frame)) {
        return true;
    }
    if (snapshot->frames) {
        snapshot->frames[snapshot->count] = *frame;
    }
    return ++snapshot->count < BACKTRACE_MOST_FRAMES;
}

static Snapshot take_snapshot(Arena *arena, FrameSource *source, void *subject) {
    Snapshot snapshot = {0};
    if (subject) {
        source(subject, record_frame, &snapshot);
        snapshot = (Snapshot){.frames = ARENA_NEW(arena, JavaFrame, snapshot.count + 1)};
        source(subject, record_frame, &snapshot);
    }
    return snapshot;
}

static void walk_thread(void *thread, FrameVisitor *visit, void *context) {
    stack_for_each_frame(thread, visit, context);
}

// A verbose one shows its loader and its module's version.
static Object *new_element(const JavaFrame *frame, bool is_verbose) {
    Object *element = heap_new_instance(known_class(KNOWN_CLASS_THREAD_TRACES)->component->component);
    HANDLE(element);
    if (!element) {
        return NULL;
    }
    backtrace_describe(element, frame);
    if (exception_pending()) {
        return NULL;
    }
    java_call(known_method(KNOWN_METHOD_THREAD_TRACE_COMPUTE_FORMAT), &(Value){.ref = element});
    if (is_verbose) {
        FIELD(int8_t, element, known_offset(KNOWN_FIELD_THREAD_TRACE_FORMAT)) = 0;
    }
    return element;
}

static Object *new_trace(const Snapshot *snapshot, bool is_verbose) {
    Class *class = known_class(KNOWN_CLASS_THREAD_TRACES)->component;
    Object *trace = class_initialize(class->component) ? heap_new_array(class, snapshot->count) : NULL;
    HANDLE(trace);
    for (int32_t i = 0; !exception_pending() && i < snapshot->count; i++) {
        Object *element = new_element(&snapshot->frames[i], is_verbose);
        heap_store(element_slot(trace, i), element);
    }
    return trace;
}

NATIVE(thread_dump_threads, THREAD, "dumpThreads", "([Ljava/lang/Thread;)[[Ljava/lang/StackTraceElement;") {
    int32_t count = array_length(arguments[0].ref);
    Arena arena = {0};
    Snapshot *snapshots = ARENA_NEW(&arena, Snapshot, count);
    unloading_suspend();
    safepoint_begin();
    for (int32_t i = 0; i < count; i++) {
        Object *object = heap_load(element_slot(arguments[0].ref, i));
        snapshots[i] = take_snapshot(&arena, walk_thread, object ? thread_of_object(object) : NULL);
    }
    safepoint_end();

    Object *traces = heap_new_array(known_class(KNOWN_CLASS_THREAD_TRACES), count);
    HANDLE(traces);
    for (int32_t i = 0; !exception_pending() && i < count; i++) {
        Object *trace = snapshots[i].frames ? new_trace(&snapshots[i], true) : NULL;
        heap_store(element_slot(traces, i), trace);
    }
    unloading_resume();
    arena_free(&arena);
    return ref_value(traces);
}

Object *thread_dump_trace(FrameSource *source, void *subject) {
    Arena arena = {0};
    unloading_suspend();
    Snapshot snapshot = take_snapshot(&arena, source, subject);
    Object *trace = new_trace(&snapshot, false);
    unloading_resume();
    arena_free(&arena);
    return trace;
}

typedef struct ThreadSearch {
    const Object *object;
    Thread *found;
} ThreadSearch;

static void match_thread(Thread *thread, void *context) {
    ThreadSearch *search = context;
    search->found = thread->object == search->object ? thread : search->found;
}

// From JDK 21 on. It gives null for a thread that is not alive, and for a virtual one that is not running.
NATIVE(thread_get_stack_trace, THREAD, "getStackTrace0", "()Ljava/lang/Object;") {
    Arena arena = {0};
    unloading_suspend();
    safepoint_begin();
    ThreadSearch search = {arguments[0].ref, NULL};
    threads_for_each(match_thread, &search);
    Snapshot snapshot = take_snapshot(&arena, walk_thread, search.found);
    safepoint_end();
    Object *trace = snapshot.frames ? new_trace(&snapshot, false) : NULL;
    unloading_resume();
    arena_free(&arena);
    return ref_value(trace);
}
