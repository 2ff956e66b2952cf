// The native methods of java.lang.Thread that concern one thread.
#include "platform/thread.h"
#include "jdk/internal/jvmc/native_support.h"
#include "threads/lifecycle.h"
#include "threads/monitor.h"
#include "threads/thread_object.h"
#include "threads/waiting.h"

#define THREAD "java/lang/Thread"

// Only Windows has such an event.
EMPTY_NATIVE(thread_clear_interrupt_event, THREAD, "clearInterruptEvent", "()V")
// By default `java` on Linux leaves priorities alone too.
EMPTY_NATIVE(thread_set_priority, THREAD, "setPriority0", "(I)V")
// No thread is ever suspended.
EMPTY_NATIVE(thread_resume, THREAD, "resume0", "()V")

NATIVE(thread_current_thread, THREAD, "currentThread", "()Ljava/lang/Thread;") {
    return ref_value(current_thread->object);
}

NATIVE(thread_start, THREAD, "start0", "()V") {
    lifecycle_start_thread(arguments[0].ref);
    return void_value();
}

NATIVE(thread_yield, THREAD, "yield", "()V") {
    safe_region_enter();
    os_thread_yield();
    safe_region_leave();
    return void_value();
}

RENAMED_NATIVE(thread_yield, THREAD, "yield0", "()V")

NATIVE(thread_sleep_native, THREAD, "sleep", "(J)V") {
    thread_sleep(arguments[0].j, MILLISECOND);
    return void_value();
}

NATIVE(thread_interrupt_native, THREAD, "interrupt0", "()V") {
    Thread *thread = thread_of_object(arguments[0].ref);
    if (thread) {
        thread_interrupt(thread);
    }
    return void_value();
}

NATIVE(thread_holds_lock, THREAD, "holdsLock", "(Ljava/lang/Object;)Z") {
    if (!arguments[0].ref) {
        throw_null_pointer();
        return void_value();
    }
    return int_value(monitor_is_held(arguments[0].ref));
}

NATIVE(thread_set_native_name, THREAD, "setNativeName", "(Ljava/lang/String;)V") {
    if (thread_of_object(arguments[0].ref) == current_thread) {
        lifecycle_publish_name();
    }
    return void_value();
}

// Compiled code cannot take an exception at an arbitrary point.
NATIVE(thread_stop, THREAD, "stop0", "(Ljava/lang/Object;)V") {
    Thread *thread = thread_of_object(arguments[0].ref);
    if (thread == current_thread) {
        exception_throw(arguments[1].ref);
    } else if (thread) {
        throw_new("java/lang/UnsupportedOperationException", "jvmc does not support Thread.stop on another thread");
    } else {
        FIELD(uint8_t, arguments[0].ref, known_offset(KNOWN_FIELD_THREAD_STILLBORN)) = true;
    }
    return void_value();
}

NATIVE(thread_suspend, THREAD, "suspend0", "()V") {
    if (thread_of_object(arguments[0].ref)) {
        throw_new("java/lang/UnsupportedOperationException", "jvmc does not support Thread.suspend");
    }
    return void_value();
}
