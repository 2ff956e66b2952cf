// The native methods of jdk.internal.vm.Continuation.
#include "threads/continuation.h"

#include "classes/lookup.h"
#include "contract/abi.h"
#include "java/lang/thread_dump.h"
#include "jdk/internal/jvmc/native_support.h"
#include "threads/continuation_threads.h"

#define CONTINUATION "jdk/internal/vm/Continuation"

// Linked frames hold their own addresses, so on those targets the library gives each virtual thread a real one.
CONSTANT_NATIVE(continuation_is_supported, CONTINUATION "Support", "isSupported0", "()Z", !FRAMES_ARE_LINKED)

NATIVE(continuation_new, CONTINUATION, "newThread", "()J") {
    return pointer_value(continuation_thread_new());
}

// The arguments are the continuation, its Thread, its java.lang.Thread and what it is suspended as.
NATIVE(continuation_enter, CONTINUATION, "proceed", "(JLjava/lang/Thread;[J[Ljava/lang/Object;)V") {
    Suspension suspension = {&arguments[3].ref, &arguments[4].ref};
    static Method *_Atomic begin;
    if (!begin) {
        begin = class_lookup_method(object_class(arguments[0].ref), "begin", "(L" CONTINUATION ";)V");
    }
    continuation_run(native_pointer(arguments[1]), &arguments[2].ref, begin, &arguments[0].ref,
                     arguments[4].ref ? &suspension : NULL);
    return void_value();
}

NATIVE(continuation_suspend_native, CONTINUATION, "suspend", "([J[Ljava/lang/Object;)I") {
    Suspension suspension = {&arguments[1].ref, &arguments[2].ref};
    Pinning pinning = continuation_freeze(&suspension);
    if (pinning != PINNED_NOT || exception_pending()) {
        return int_value(pinning);
    }
    static _Atomic uint32_t frames_offset;
    static _Atomic uint32_t references_offset;
    if (!references_offset) {
        frames_offset = class_lookup_field(object_class(arguments[0].ref), "frames", "[J")->offset;
        references_offset =
            class_lookup_field(object_class(arguments[0].ref), "references", "[Ljava/lang/Object;")->offset;
    }
    heap_store(field_slot(arguments[0].ref, frames_offset), arguments[1].ref);
    heap_store(field_slot(arguments[0].ref, references_offset), arguments[2].ref);
    continuation_leave(false);
}

NATIVE(continuation_finish, CONTINUATION, "leave", "(Ljava/lang/Throwable;)V") {
    exception_throw(arguments[0].ref);
    continuation_leave(true);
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

static void walk_suspended(void *subject, FrameVisitor *visit, void *context) {
    const Value *arguments = subject;
    continuation_for_each_frame(native_pointer(arguments[0]), arguments[1].ref, visit, context);
}

NATIVE(continuation_trace, CONTINUATION, "trace", "(J[J)[Ljava/lang/StackTraceElement;") {
    return ref_value(thread_dump_trace(walk_suspended, arguments));
}
