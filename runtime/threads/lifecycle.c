// Starts and ends Java threads, each on a thread of the operating system.
#include "threads/lifecycle.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/fatal.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "platform/crashes.h"
#include "platform/signals.h"
#include "platform/thread.h"
#include "threads/dormant.h"
#include "threads/monitor.h"
#include "threads/registry.h"
#include "threads/safepoint.h"
#include "threads/thread_object.h"
#include "threads/unsafe_constants.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/handle.h"
#include "vm/strings.h"

enum {
    SMALLEST_STACK_SIZE = 96 * 1024,
    STACK_RESERVE = 256 * 1024, // below the Java frames: for C code, and for making a StackOverflowError
    NORMAL_PRIORITY = 5,
};

static size_t default_stack_size;
static void (*main_body)(void *context);
static void *main_context;
static Object *main_group;

// The upper bound is more than any system grants, and keeps sums from overflowing.
static size_t clamp_stack_size(uint64_t size) {
    if (size < SMALLEST_STACK_SIZE) {
        return SMALLEST_STACK_SIZE;
    }
    return size > SIZE_MAX / 4 ? SIZE_MAX / 4 : (size_t)size;
}

static void attach(Thread *thread, StackBounds stack, size_t reserve) {
    current_thread = thread;
    thread->system_id = os_thread_id();
    safe_region_leave();
    // The system may have handed out a larger stack that it had spare.
    size_t size = thread->stack_size + reserve;
    thread->stack_base = stack.base;
    thread->stack_end = stack.base - stack.end > size ? stack.base - size : stack.end;
    thread_set_overflow_limit(thread, thread->stack_end + reserve);
    heap_attach_thread(thread);
}

static char *copy_thread_name(void) {
    return string_to_utf8(heap_load(field_slot(current_thread->object, known_offset(KNOWN_FIELD_THREAD_NAME))));
}

static void report_failed_handler(Object *exception) {
    char *thread_name = copy_thread_name();
    fputs("\nException: ", stderr);
    for (const char *letter = object_class(exception)->name; *letter; letter++) {
        fputc(*letter == '/' ? '.' : *letter, stderr);
    }
    fprintf(stderr, " thrown from the UncaughtExceptionHandler in thread \"%s\"\n", thread_name);
    free(thread_name);
}

static void end_java_thread(void) {
    Thread *thread = current_thread;
    if (exception_pending()) {
        Value arguments[] = {{.ref = thread->object}, {.ref = exception_take()}};
        java_call(known_method(KNOWN_METHOD_THREAD_DISPATCH_UNCAUGHT), arguments);
        if (exception_pending()) {
            report_failed_handler(exception_take());
        }
    }
    java_call(known_method(KNOWN_METHOD_THREAD_EXIT), &(Value){.ref = thread->object});
    exception_take();

    // Thread.join waits in the thread's own monitor.
    monitor_enter(thread->object);
    thread_object_unbind(thread, THREAD_TERMINATED);
    monitor_notify(thread->object, true);
    monitor_exit(thread->object);
}

void lifecycle_publish_name(void) {
    char *name = copy_thread_name();
    os_thread_set_name(name);
    free(name);
}

bool lifecycle_attach_thread(bool daemon) {
    Thread *thread = registry_add(daemon);
    if (thread) {
        StackBounds stack = os_thread_stack();
        size_t size = stack.base - stack.end;
        size_t reserve = size / 2 < STACK_RESERVE ? size / 2 : STACK_RESERVE;
        thread->stack_size = size - reserve;
        attach(thread, stack, reserve);
    }
    return thread != NULL;
}

void lifecycle_detach_thread(void) {
    Thread *thread = current_thread;
    if (thread->object) {
        end_java_thread();
    }
    thread->object = NULL;
    heap_detach_thread(thread);
    registry_remove(thread);
    current_thread = NULL;
}

static void *run_thread(void *context) {
    Thread *thread = context;
    attach(thread, os_thread_stack(), STACK_RESERVE);
    crashes_prepare_thread(thread->stack_end);
    lifecycle_publish_name();
    if (!FIELD(uint8_t, thread->object, known_offset(KNOWN_FIELD_THREAD_STILLBORN))) {
        java_call_virtual(known_method(KNOWN_METHOD_THREAD_RUN), &(Value){.ref = thread->object});
    }
    lifecycle_detach_thread();
    return NULL;
}

static bool launch(Thread *thread) {
    return os_thread_start(thread->stack_size + STACK_RESERVE, run_thread, thread);
}

void lifecycle_start_thread(Object *object) {
    HANDLE(object);
    Thread *thread =
        registry_add(FIELD(uint8_t, thread_object_holder(object), known_offset(KNOWN_FIELD_THREAD_DAEMON)));
    if (thread) {
        int64_t wanted = FIELD(int64_t, thread_object_holder(object), known_offset(KNOWN_FIELD_THREAD_STACK_SIZE));
        thread->stack_size = wanted > 0 ? clamp_stack_size((uint64_t)wanted) : default_stack_size;
        thread_object_bind(thread, object);
        if (dormant_launch_or_defer(thread, launch)) {
            return;
        }
        thread_object_unbind(thread, THREAD_NEW);
        registry_remove(thread);
    }
    throw_new("java/lang/OutOfMemoryError",
              "unable to create native thread: possibly out of memory or process/resource limits reached");
}

static void run_main(StackBounds stack) {
    Thread *thread = registry_add(false);
    if (!thread) {
        fatal("out of memory while starting the main thread");
    }
    thread->stack_size = default_stack_size;
    attach(thread, stack, STACK_RESERVE);
    crashes_prepare_thread(thread->stack_end);
    main_body(main_context);
    panic("the main thread's body returned");
}

void lifecycle_set_stack_size(size_t stack_size) {
    default_stack_size = stack_size ? clamp_stack_size(stack_size) : DEFAULT_STACK_SIZE;
}

void lifecycle_run_main(size_t stack_size, void (*body)(void *context), void *context) {
    lifecycle_set_stack_size(stack_size);
    main_body = body;
    main_context = context;
    signals_survive_failed_writes();
    os_thread_switch_stack(default_stack_size + STACK_RESERVE, run_main);
    fatal("there is no room for a stack of %zu bytes; pass a smaller -Xss", default_stack_size);
}

static Object *new_main_group(Object *name) {
    HANDLE(name);
    Object *system = java_new(known_method(KNOWN_METHOD_THREAD_GROUP_INIT_SYSTEM), NULL);
    if (!system) {
        return NULL;
    }
    Value arguments[] = {{.ref = system}, {.ref = name}};
    return java_new(known_method(KNOWN_METHOD_THREAD_GROUP_INIT_CHILD), arguments);
}

void lifecycle_create_own_object(Method *constructor, Object *group, Object *argument) {
    HANDLE(group);
    HANDLE(argument);
    Class *class = known_class(KNOWN_CLASS_THREAD);
    Object *object = class_initialize(class) ? heap_new_instance(class) : NULL;
    if (!object) {
        return;
    }
    // The constructor copies from the current thread, which is this very one.
    if (thread_object_holder(object)) {
        FIELD(int32_t, object, known_offset(KNOWN_FIELD_THREAD_PRIORITY)) = NORMAL_PRIORITY;
    }
    thread_object_bind(current_thread, object);
    java_call(constructor, (Value[]){{.ref = object}, {.ref = group}, {.ref = argument}});
    if (!exception_pending()) {
        FIELD(uint8_t, thread_object_holder(current_thread->object), known_offset(KNOWN_FIELD_THREAD_DAEMON)) =
            current_thread->daemon;
        thread_set_status(current_thread, THREAD_RUNNABLE);
    }
}

void lifecycle_create_main_object(void) {
    Object *name = unsafe_constants_initialize() ? string_from_utf8("main") : NULL;
    HANDLE(name);
    roots_add_global(&main_group);
    main_group = name ? new_main_group(name) : NULL;
    if (main_group) {
        lifecycle_create_own_object(known_method(KNOWN_METHOD_THREAD_INIT), main_group, name);
    }
}

Object *lifecycle_main_group(void) {
    return main_group;
}

void lifecycle_finish_main(void) {
    end_java_thread();
    registry_await_others();
    java_call(known_method(KNOWN_METHOD_SHUTDOWN_SHUTDOWN), NULL);
    exception_take();
}
