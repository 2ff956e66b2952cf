// Writes the threads' traces, then the classes, the roots and the objects.
#include "diagnostics/heap_dump.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "diagnostics/dumped_classes.h"
#include "diagnostics/stack_survey.h"
#include "heap/limits.h"
#include "heap/traversal.h"
#include "loading/runtime_classes.h"
#include "stack/frame_objects.h"
#include "threads/safepoint.h"
#include "vm/handle.h"

enum { TRACE_LINE_NATIVE = -3 };

typedef struct Dump {
    RootVisitor globals;
    Hprof *hprof;
    DumpedClasses classes;
    uint32_t thread_number;
} Dump;

static uintptr_t write_frame(const Dump *dump, const JavaFrame *frame) {
    Hprof *hprof = dump->hprof;
    const Class *class = frame->method->owner;
    uintptr_t ids[4] = {hprof_new_id(hprof)};
    ids[1] = hprof_text(hprof, frame->method->name);
    ids[2] = hprof_text(hprof, frame->method->descriptor);
    ids[3] = hprof_text(hprof, class->source_file ? class->source_file : "Unknown Source");
    hprof_record(hprof, HPROF_FRAME, sizeof ids + 8);
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        hprof_number(hprof, ids[i], HPROF_ID_SIZE);
    }
    hprof_number(hprof, dumped_classes_number(&dump->classes, class), 4);
    hprof_number(hprof, (uint32_t)(frame->line == LINE_NATIVE ? TRACE_LINE_NATIVE : frame->line), 4);
    return ids[0];
}

static void write_trace(Thread *thread, void *context) {
    Dump *dump = context;
    if (!thread->object) {
        return;
    }
    StackSurvey survey = stack_survey_take(thread);
    size_t count = survey.frames.count;
    uintptr_t *ids = ARENA_NEW(&survey.arena, uintptr_t, count + 1);
    for (size_t i = 0; i < count; i++) {
        ids[i] = write_frame(dump, &stack_survey_frame(&survey, i)->java);
    }
    dump->thread_number++;
    hprof_record(dump->hprof, HPROF_TRACE, 12 + count * HPROF_ID_SIZE);
    hprof_number(dump->hprof, HPROF_NO_TRACE + dump->thread_number, 4);
    hprof_number(dump->hprof, dump->thread_number, 4);
    hprof_number(dump->hprof, count, 4);
    for (size_t i = 0; i < count; i++) {
        hprof_number(dump->hprof, ids[i], HPROF_ID_SIZE);
    }
    stack_survey_free(&survey);
}

// `extra` more bytes follow.
static void begin_thread_root(const Dump *dump, HprofItem item, const Object *object, size_t extra) {
    hprof_item(dump->hprof, item, HPROF_ID_SIZE + 4 + extra);
    hprof_id(dump->hprof, object);
    hprof_number(dump->hprof, dump->thread_number, 4);
}

// The references of a compiled frame count as those of the method that the others were inlined into.
static void write_frame_roots(const Dump *dump, const StackSurvey *survey) {
    for (size_t i = 0; i < survey->frames.count; i++) {
        const PhysicalFrame *physical = stack_survey_frame(survey, i)->physical;
        bool is_outermost = i + 1 == survey->frames.count || stack_survey_frame(survey, i + 1)->physical != physical;
        for (size_t j = 0; is_outermost && j < physical->root_count; j++) {
            begin_thread_root(dump, HPROF_ROOT_FRAME, survey->roots.items[physical->first_root + j], 4);
            hprof_number(dump->hprof, i, 4);
        }
    }
}

static void write_thread_roots(Thread *thread, void *context) {
    Dump *dump = context;
    if (!thread->object) {
        return;
    }
    dump->thread_number++;
    begin_thread_root(dump, HPROF_ROOT_THREAD, thread->object, 4);
    hprof_number(dump->hprof, HPROF_NO_TRACE + dump->thread_number, 4);
    StackSurvey survey = stack_survey_take(thread);
    write_frame_roots(dump, &survey);
    stack_survey_free(&survey);
    for (const Handle *handle = thread->handles; handle; handle = handle->previous) {
        if (*handle->variable && !frame_objects_hold(thread, *handle->variable)) {
            begin_thread_root(dump, HPROF_ROOT_NATIVE_STACK, *handle->variable, 0);
        }
    }
}

static void write_global(const Dump *dump, const Object *object, const void *slot) {
    if (object) {
        hprof_item(dump->hprof, HPROF_ROOT_GLOBAL, (size_t)2 * HPROF_ID_SIZE);
        hprof_id(dump->hprof, object);
        hprof_id(dump->hprof, slot);
    }
}

static void write_global_root(RootVisitor *visitor, Object **slot) {
    write_global((Dump *)visitor, *slot, (const void *)slot);
}

static void write_global_ref(RootVisitor *visitor, Ref *slot) {
    write_global((Dump *)visitor, ref_decode(*slot), slot);
}

// The format cuts an array short at 4 GiB.
static void write_array(Hprof *hprof, Object *array) {
    const Class *class = object_class(array);
    bool has_references = class->kind == CLASS_REFERENCE_ARRAY;
    const char *letter = has_references ? "L" : class->name + 1;
    size_t header_size = HPROF_ID_SIZE + 8 + (has_references ? HPROF_ID_SIZE : 1);
    size_t length = size_min((size_t)array_length(array), (UINT32_MAX - 1 - header_size) / hprof_size(*letter));
    hprof_item(hprof, has_references ? HPROF_REFERENCE_ARRAY : HPROF_PRIMITIVE_ARRAY,
               header_size + length * hprof_size(*letter));
    hprof_id(hprof, array);
    hprof_number(hprof, HPROF_NO_TRACE, 4);
    hprof_number(hprof, length, 4);
    if (has_references) {
        hprof_id(hprof, class_mirror(class));
    } else {
        hprof_number(hprof, hprof_type(*letter), 1);
    }
    hprof_values(hprof, *letter, array_elements(array), length);
}

static void write_object(Object *object, void *context) {
    const Dump *dump = context;
    if (dump->hprof->error) {
        return;
    }
    if (class_is_array(object_class(object))) {
        write_array(dump->hprof, object);
    } else {
        dumped_classes_write_instance(&dump->classes, dump->hprof, object);
    }
}

static void write_dump(Hprof *hprof) {
    hprof_begin(hprof);
    Dump dump = {{.visit = write_global_root, .visit_ref = write_global_ref}, hprof, dumped_classes_declare(hprof), 0};
    threads_for_each(write_trace, &dump);
    dumped_classes_write(&dump.classes, hprof);
    dump.thread_number = 0;
    threads_for_each(write_thread_roots, &dump);
    roots_visit_global(&dump.globals);
    heap_for_each_reachable(write_object, &dump);
    hprof_end(hprof);
    arena_free(&dump.classes.arena);
}

int heap_dump_write(const char *path, uint64_t *size) {
    Hprof *hprof = calloc(1, sizeof(Hprof));
    if (!hprof) {
        return ENOMEM;
    }
    // O_EXCL also refuses a symbolic link.
    hprof->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC | O_LARGEFILE, S_IRUSR | S_IWUSR);
    int error = hprof->descriptor < 0 ? errno : 0;
    if (!error) {
        safepoint_begin();
        write_dump(hprof);
        safepoint_end();
        error = close(hprof->descriptor) != 0 && !hprof->error ? errno : hprof->error;
        if (error) {
            unlink(path);
        }
    }
    *size = hprof->written;
    free(hprof);
    return error;
}
