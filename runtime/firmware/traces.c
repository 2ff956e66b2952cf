// Stack traces. A trace holds one position for each compiled frame, and jdk.internal.jvmc.Traces makes sense of them.
#include "contract/known.h"
#include "contract/linked_frames.h"
#include "firmware/boundary.h"
#include "heap/heap.h"
#include "stack/call_sites.h"
#include "vm/exceptions.h"
#include "vm/strings.h"

enum { MOST_FRAMES = 32 };

Object *capture_trace(void) {
    if (!jvmc_settings.keeps_traces) {
        return NULL;
    }
    int32_t count = 0;
    for (const LinkedFrame *frame = current_thread->frames; frame && count < MOST_FRAMES; frame = frame->previous) {
        count++;
    }
    Object *trace = heap_new_array(known_class(KNOWN_CLASS_INT_ARRAY), count);
    exception_take();
    const LinkedFrame *frame = current_thread->frames;
    for (int32_t i = 0; trace && frame && i < count; i++, frame = frame->previous) {
        ((uint32_t *)array_elements(trace))[i] = linked_frame_position(frame);
    }
    return trace;
}

FIRMWARE_NATIVE(int32_t, position_caller, "callerAt(I)I", (uint32_t position)) {
    return (int32_t)call_site_position(position).caller;
}

FIRMWARE_NATIVE(int32_t, position_line, "lineAt(I)I", (uint32_t position)) {
    return call_site_position(position).line;
}

FIRMWARE_NATIVE(Object *, position_class, "classAt(I)" CLASS_TYPE, (uint32_t position)) {
    const Method *method = call_site_position(position).method;
    return method->flags & METHOD_HIDDEN ? NULL : ref_decode(method->owner->mirror);
}

FIRMWARE_NATIVE(Object *, position_method, "methodAt(I)" STRING_TYPE, (uint32_t position)) {
    return string_from_utf8(call_site_position(position).method->name);
}

FIRMWARE_NATIVE(Object *, position_file, "fileAt(I)" STRING_TYPE, (uint32_t position)) {
    return string_or_null(call_site_position(position).method->owner->source_file);
}

FIRMWARE_NATIVE(Object *, position_module, "moduleAt(I)" STRING_TYPE, (uint32_t position)) {
    return string_or_null(call_site_position(position).method->owner->module);
}
