// SecurityManager.getClassContext, by which logging libraries find their callers even with no manager installed.
#include "jdk/internal/jvmc/native_support.h"
#include "loading/runtime_classes.h"
#include "stack/callers.h"
#include "stack/walk.h"

typedef struct Context {
    Object *classes; // or NULL, only to count
    int32_t count;
} Context;

static bool note_class(const JavaFrame *frame, void *data) {
    Context *context = data;
    if (frame->method->access & ACC_NATIVE || callers_is_transparent(frame->method)) {
        return true;
    }
    if (context->classes) {
        heap_store(element_slot(context->classes, context->count), class_mirror(frame->method->owner));
    }
    context->count++;
    return true;
}

NATIVE(security_class_context, "java/lang/SecurityManager", "getClassContext", "()[Ljava/lang/Class;") {
    Context context = {0};
    stack_for_each_frame(current_thread, note_class, &context);
    context = (Context){heap_new_array(known_class(KNOWN_CLASS_CLASS_ARRAY), context.count), 0};
    if (context.classes) {
        stack_for_each_frame(current_thread, note_class, &context);
    }
    return ref_value(context.classes);
}
