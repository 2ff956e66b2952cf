// Reflection.getCallerClass.
#include "loading/runtime_classes.h"
#include "stack/callers.h"
#include "stack/walk.h"
#include "vm/exceptions.h"
#include "vm/native.h"

typedef struct Search {
    unsigned depth;
    const Method *asker;
    const Class *caller;
} Search;

// The first frame is getCallerClass itself, and the second is the method that asks.
static bool find_caller(const JavaFrame *frame, void *context) {
    Search *search = context;
    unsigned depth = search->depth++;
    if (depth == 1) {
        search->asker = frame->method;
    } else if (depth > 1 && !callers_is_transparent(frame->method)) {
        search->caller = frame->method->owner;
    }
    return !search->caller;
}

NATIVE(reflection_get_caller_class, "jdk/internal/reflect/Reflection", "getCallerClass", "()Ljava/lang/Class;") {
    Search search = {0};
    stack_for_each_frame(current_thread, find_caller, &search);
    if (search.asker && !(search.asker->flags & METHOD_CALLER_SENSITIVE)) {
        throw_new("java/lang/InternalError", "CallerSensitive annotation expected at frame 1");
    }
    return ref_value(search.caller && !exception_pending() ? class_mirror(search.caller) : NULL);
}
