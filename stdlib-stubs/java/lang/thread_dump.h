// Looking at other threads.
#pragma once

#include "stack/walk.h"

// A Thread[] of those that are alive, or NULL with an exception pending. Can collect.
Object *thread_dump_list(void);

typedef bool FrameVisitor(const JavaFrame *frame, void *context);
typedef void FrameSource(void *subject, FrameVisitor *visit, void *context);

// A StackTraceElement[] of the frames that `source` visits, which it does before anything can collect; or NULL with an
// exception pending.
Object *thread_dump_trace(FrameSource *source, void *subject);
