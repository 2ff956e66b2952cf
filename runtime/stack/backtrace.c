// Records the frames of a Throwable, and describes them.
#include "stack/backtrace.h"

#include <stdlib.h>
#include <string.h>

#include "classes/environment.h"
#include "classes/loader.h"
#include "classes/messages.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"
#include "vm/exceptions.h"
#include "vm/handle.h"
#include "vm/strings.h"

enum { LONGS_PER_FRAME = (sizeof(JavaFrame) + sizeof(int64_t) - 1) / sizeof(int64_t) };

// A trace starts after the throwable's own fillInStackTrace methods and then its own constructors.
typedef enum Skipping { SKIPPING_FILLERS, SKIPPING_CONSTRUCTORS, SKIPPING_NOTHING } Skipping;

// Only a deeper trace takes memory from malloc.
enum { SHALLOW_FRAMES = 64 };

typedef struct Recording {
    const Class *throwable_class;
    Skipping skipping;
    bool has_hidden_top;
    int32_t count;
    JavaFrame *frames;
} Recording;

Object *trace_new(int32_t length) {
    return heap_new_array(known_class(KNOWN_CLASS_LONG_ARRAY), length * LONGS_PER_FRAME);
}

int32_t trace_length(const Object *trace) {
    return array_length(trace) / LONGS_PER_FRAME;
}

// A twin of long[] that tells the collector to look inside.
static const Class *keeping_trace_class(void) {
    static Class *twin;
    environment_lock();
    if (!twin) {
        const Class *longs = known_class(KNOWN_CLASS_LONG_ARRAY);
        twin = arena_copy(class_arena(longs), longs, sizeof(Class) + longs->vtable_length * sizeof(Method *));
        twin->flags |= CLASS_KEEPS_GROUPS;
    }
    environment_unlock();
    return twin;
}

void trace_finish(Object *trace) {
    for (int32_t i = 0; i < trace_length(trace); i++) {
        if (trace_frames(trace)[i].method->owner->group) {
            trace->class_word = class_word_encode(keeping_trace_class());
            return;
        }
    }
}

static bool is_own_method(const Recording *recording, const Method *method) {
    return recording->throwable_class == method->owner || class_is_subtype(recording->throwable_class, method->owner);
}

// Names that start with '<' are reserved.
static bool is_constructor(const Method *method) {
    return *method->name == '<' && !method_is_static(method);
}

static bool is_skipped(Recording *recording, const Method *method) {
    if (recording->skipping == SKIPPING_FILLERS && *method->name == 'f' &&
        strcmp(method->name, "fillInStackTrace") == 0 && is_own_method(recording, method)) {
        return true;
    }
    if (recording->skipping != SKIPPING_NOTHING) {
        recording->skipping =
            is_constructor(method) && is_own_method(recording, method) ? SKIPPING_CONSTRUCTORS : SKIPPING_NOTHING;
    }
    return recording->skipping != SKIPPING_NOTHING;
}

static bool record(const JavaFrame *frame, void *context) {
    Recording *recording = context;
    if (is_skipped(recording, frame->method)) {
        return true;
    }
    if (frame_is_hidden(frame)) {
        recording->has_hidden_top |= recording->count == 0;
        return true;
    }
    if (recording->count == SHALLOW_FRAMES) {
        JavaFrame *deep = malloc(BACKTRACE_MOST_FRAMES * sizeof(JavaFrame));
        if (!deep) {
            return false;
        }
        recording->frames = memcpy(deep, recording->frames, SHALLOW_FRAMES * sizeof(JavaFrame));
    }
    recording->frames[recording->count++] = *frame;
    return recording->count < BACKTRACE_MOST_FRAMES;
}

void backtrace_fill(Object *throwable) {
    HANDLE(throwable);
    JavaFrame shallow[SHALLOW_FRAMES];
    Recording recording = {.throwable_class = object_class(throwable), .frames = shallow};
    stack_for_each_frame(current_thread, record, &recording);
    if (recording.has_hidden_top) {
        recording.frames[0].bci = BACKTRACE_UNDER_HIDDEN_FRAME;
    }
    Object *trace = trace_new(recording.count);
    if (trace) {
        memcpy(trace_frames(trace), recording.frames, (size_t)recording.count * sizeof(JavaFrame));
        trace_finish(trace);
    }
    exception_take();
    if (recording.frames != shallow) {
        free(recording.frames);
    }
    heap_store(field_slot(throwable, known_offset(KNOWN_FIELD_THROWABLE_BACKTRACE)), trace);
    FIELD(int32_t, throwable, known_offset(KNOWN_FIELD_THROWABLE_DEPTH)) = trace ? recording.count : 0;
}

bool trace_frame(Object *trace, int32_t index, JavaFrame *frame) {
    if (!trace || index >= trace_length(trace)) {
        return false;
    }
    *frame = trace_frames(trace)[index];
    return true;
}

// The strings are interned, as HotSpot's are, so that many traces share them.
static void set_text(Object *const *element, KnownField field, const char *text) {
    if (!text || exception_pending()) {
        return;
    }
    Object *string = string_from_utf8(text);
    if (string) {
        string = string_intern(string);
        heap_store(field_slot(*element, known_offset(field)), string);
    }
}

void backtrace_describe(Object *element, const JavaFrame *frame) {
    HANDLE(element);
    const Class *class = frame->method->owner;
    heap_store(field_slot(element, known_offset(KNOWN_FIELD_STACK_TRACE_ELEMENT_CLASS)), class_mirror(class));
    FIELD(int32_t, element, known_offset(KNOWN_FIELD_STACK_TRACE_ELEMENT_LINE)) = frame->line;
    Arena arena = {0};
    char *name = arena_format(&arena, "%s", class->name);
    class_name_swap_separators(name);
    set_text(&element, KNOWN_FIELD_STACK_TRACE_ELEMENT_CLASS_NAME, name);
    // The body that an overlay has replaced goes by its own name.
    name = arena_format(&arena, "%s", frame->method->name);
    char *suffix = class->module ? strrchr(name, '$') : NULL;
    if (suffix && strcmp(suffix, "$original") == 0) {
        *suffix = '\0';
    }
    set_text(&element, KNOWN_FIELD_STACK_TRACE_ELEMENT_METHOD_NAME, name);
    arena_free(&arena);
    set_text(&element, KNOWN_FIELD_STACK_TRACE_ELEMENT_FILE_NAME, class->source_file);
    set_text(&element, KNOWN_FIELD_STACK_TRACE_ELEMENT_MODULE_NAME, class_module(class).name);
}
