// The frames that a Throwable remembers. They are kept in its `backtrace` field as a long[] that holds JavaFrames, and
// become StackTraceElements only when somebody asks.
#pragma once

#include "stack/walk.h"

enum { BACKTRACE_MOST_FRAMES = 1024 };

// The `bci` of a first frame that did not itself fail, since the frame that did is hidden.
enum { BACKTRACE_UNDER_HIDDEN_FRAME = INT32_MAX };

static inline bool frame_is_hidden(const JavaFrame *frame) {
    return frame->method->flags & METHOD_HIDDEN || frame->method->owner->flags & CLASS_HIDDEN;
}

// A trace is a long[] of frames. Making one can collect and throw.
Object *trace_new(int32_t length);
int32_t trace_length(const Object *trace);

// Call once its frames are filled in, and before the next collection: it then keeps their classes loaded.
void trace_finish(Object *trace);

static inline JavaFrame *trace_frames(Object *trace) {
    return array_elements(trace);
}

// Records the current thread's frames, less those that are making the throwable. Can collect, but runs no Java code and
// never fails: with a full heap the throwable gets no frames.
void backtrace_fill(Object *throwable);

// Returns false if the trace is NULL or has no such frame.
bool trace_frame(Object *trace, int32_t index, JavaFrame *frame);

// Fills in a StackTraceElement, which then awaits its computeFormat. Can collect and throw.
void backtrace_describe(Object *element, const JavaFrame *frame);
