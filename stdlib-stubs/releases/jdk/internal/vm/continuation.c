// The native methods of jdk.internal.vm.Continuation.
#include "threads/continuation.h"

#include "classes/lookup.h"
#include "java/lang/thread_dump.h"
#include "jdk/internal/jvmc/native_support.h"
#include "vm/abi.h"

#define CONTINUATION "jdk/internal/vm/Continuation"

// Linked frames hold their own addresses, so on those targets the library gives each virtual thread a real one.
CONSTANT_NATIVE(continuation_is_supported, CONTINUATION "Support", "isSupported0", "()Z", !FRAMES_ARE_LINKED)

NATIVE(continuation_new, CONTINUATION, "newThread", "()J") {
    return pointer_value(continuation_new_thread());
}

// The arguments are the continuation, its Thread, its java.lang.Thread and what it is suspended as.
NATIVE(continuation_enter, CONTINUATION, "proceed", "(JLjava/lang/Thread;[J[Ljava/lang/Object;)V") {
    Suspension suspension = {&arguments[3].ref, &arguments[4].ref};
    static Method *_Atomic begin;
    if (!begin) {
        begin = class_lookup_method(object_class(arguments[0].ref), "begin", "(L" CONTINUATION ";)V");
    }
    continuation_run(native_pointer(arguments[1]), &arguments[2].ref, begin, &arguments[0].ref,
                     arguments[3].ref ? &suspension : NULL);
    return void_value();
}

NATIVE(continuation_suspend_native, CONTINUATION, "suspend", "([J[Ljava/lang/Object;)I") {
    Suspension suspension = {&arguments[1].ref, &arguments[2].ref};
    Pinning pinning = continuation_pinning();
    if (pinning != PINNED_NOT || !continuation_reserve(&suspension)) {
        return int_value(pinning);
    }
    native_set_ref(arguments[0].ref, "frames", arguments[1].ref);
    native_set_ref(arguments[0].ref, "references", arguments[2].ref);
    continuation_suspend(&suspension);
}

NATIVE(continuation_leave, CONTINUATION, "leave", "(Ljava/lang/Throwable;)V") {
    exception_throw(arguments[0].ref);
    continuation_finish();
}

NATIVE(continuation_pinning_native, CONTINUATION, "pinning", "()I") {
    return int_value(current_thread->carrier ? continuation_pinning() : PINNED_NOT);
}

NATIVE(continuation_pin, CONTINUATION, "pin", "()V") {
    current_thread->pin_count++;
    return void_value();
}

NATIVE(continuation_unpin, CONTINUATION, "unpin", "()V") {
    current_thread->pin_count--;
    return void_value();
}

static void walk_suspended(void *frames, FrameVisitor *visit, void *context) {
    continuation_for_each_frame(frames, visit, context);
}

NATIVE(continuation_trace, CONTINUATION, "trace", "([J)[Ljava/lang/StackTraceElement;") {
    return ref_value(thread_dump_trace(walk_suspended, arguments[0].ref));
}
