// The native methods of Throwable, StackTraceElement and NullPointerException.
#include "heap/heap.h"
#include "options/options.h"
#include "stack/backtrace.h"
#include "vm/exceptions.h"
#include "vm/method_handles.h"
#include "vm/native.h"
#include "vm/null_message.h"
#include "vm/strings.h"

NATIVE(throwable_fill_in_stack_trace, "java/lang/Throwable", "fillInStackTrace", "(I)Ljava/lang/Throwable;") {
    backtrace_fill(arguments[0].ref);
    return arguments[0];
}

// From JDK 21 on the library passes the throwable's `backtrace`.
NATIVE(stack_trace_element_initialize_all, "java/lang/StackTraceElement", "initStackTraceElements",
       "([Ljava/lang/StackTraceElement;Ljava/lang/Object;I)V") {
    for (int32_t i = 0; i < array_length(arguments[0].ref) && !exception_pending(); i++) {
        JavaFrame frame;
        if (trace_frame(arguments[1].ref, i, &frame)) {
            backtrace_describe(heap_load(element_slot(arguments[0].ref, i)), &frame);
        } else {
            throw_new("java/lang/IndexOutOfBoundsException", NULL);
        }
    }
    return void_value();
}

NATIVE(stack_trace_element_initialize_from_throwable, "java/lang/StackTraceElement", "initStackTraceElements",
       "([Ljava/lang/StackTraceElement;Ljava/lang/Throwable;)V") {
    arguments[1].ref = known_ref(arguments[1].ref, KNOWN_FIELD_THROWABLE_BACKTRACE);
    return stack_trace_element_initialize_all(arguments);
}

NATIVE(null_pointer_exception_message, "java/lang/NullPointerException", "getExtendedNPEMessage",
       "()Ljava/lang/String;") {
    JavaFrame frame;
    if (!trace_frame(known_ref(arguments[0].ref, KNOWN_FIELD_THROWABLE_BACKTRACE), 0, &frame) ||
        !method_code(frame.method) || frame.bci == BACKTRACE_UNDER_HIDDEN_FRAME) {
        return ref_value(NULL);
    }
    Arena arena = {0};
    const char *message = null_message(&arena, frame.method, frame.bci);
    Object *string = message ? string_from_utf8(message) : NULL;
    arena_free(&arena);
    return ref_value(string);
}
