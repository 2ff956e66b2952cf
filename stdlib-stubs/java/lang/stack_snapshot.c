// The native methods behind StackWalker.
#include <string.h>

#include "contract/known.h"
#include "loading/runtime_classes.h"
#include "stack/backtrace.h"
#include "stack/callers.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/handle.h"
#include "vm/native.h"
#include "vm/strings.h"

#define SNAPSHOT "java/lang/StackSnapshot"

typedef struct Capture {
    bool shows_hidden;
    bool shows_reflection;
    bool has_left_walker;
    int32_t limit;
    int32_t count;
    JavaFrame *frames; // NULL while counting
} Capture;

static bool capture_frame(const JavaFrame *frame, void *context) {
    Capture *capture = context;
    const Class *owner = frame->method->owner;
    capture->has_left_walker |= strcmp(owner->name, SNAPSHOT) != 0 && strcmp(owner->name, "java/lang/StackWalker") != 0;
    if (!capture->has_left_walker || (!capture->shows_hidden && frame_is_hidden(frame)) ||
        (!capture->shows_reflection && callers_is_reflection(owner))) {
        return true;
    }
    if (capture->frames) {
        capture->frames[capture->count] = *frame;
    }
    return ++capture->count < capture->limit;
}

NATIVE(stack_snapshot_capture, SNAPSHOT, "capture", "(ZZI)[J") {
    Capture filling = {.shows_hidden = arguments[0].i, .shows_reflection = arguments[1].i, .limit = arguments[2].i};
    Capture counting = filling;
    stack_for_each_frame(current_thread, capture_frame, &counting);
    Object *trace = trace_new(counting.count);
    if (trace) {
        filling.frames = trace_frames(trace);
        stack_for_each_frame(current_thread, capture_frame, &filling);
        trace_finish(trace);
    }
    return ref_value(trace);
}

static JavaFrame frame_argument(const Value *arguments) {
    return trace_frames(arguments[0].ref)[arguments[1].i];
}

NATIVE(stack_snapshot_count, SNAPSHOT, "count", "([J)I") {
    return int_value(trace_length(arguments[0].ref));
}

NATIVE(stack_snapshot_declaring_class, SNAPSHOT, "declaringClass", "([JI)Ljava/lang/Class;") {
    return ref_value(class_mirror(frame_argument(arguments).method->owner));
}

NATIVE(stack_snapshot_descriptor, SNAPSHOT, "descriptor", "([JI)Ljava/lang/String;") {
    return ref_value(string_from_utf8(frame_argument(arguments).method->descriptor));
}

NATIVE(stack_snapshot_bytecode_index, SNAPSHOT, "bytecodeIndex", "([JI)I") {
    JavaFrame frame = frame_argument(arguments);
    return int_value(frame.line == LINE_NATIVE ? -1 : (int32_t)frame.bci);
}

NATIVE(stack_snapshot_element, SNAPSHOT, "element", "([JI)Ljava/lang/StackTraceElement;") {
    JavaFrame frame = frame_argument(arguments);
    Object *element = java_new(known_method(KNOWN_METHOD_STACK_TRACE_ELEMENT_NEW), NULL);
    HANDLE(element);
    if (element) {
        backtrace_describe(element, &frame);
    }
    if (!exception_pending()) {
        java_call(known_method(KNOWN_METHOD_STACK_TRACE_ELEMENT_COMPUTE_FORMAT), &(Value){.ref = element});
    }
    return ref_value(element);
}
