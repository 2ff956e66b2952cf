// Writes each frame, and under it what it waits for and what it has locked.
#include "diagnostics/stack_report.h"

#include <stdlib.h>

#include "contract/known.h"
#include "diagnostics/frame_text.h"
#include "diagnostics/held_locks.h"
#include "diagnostics/lock_owners.h"
#include "stack/backtrace.h"
#include "threads/thread_object.h"

void stack_report_lock(FILE *out, const char *relation, const Object *object) {
    bool is_mirror = object_class(object) == known_class(KNOWN_CLASS_CLASS);
    (void)fprintf(out, "\t- %s<" ADDRESS_FORMAT "> (a %s%s)\n", relation, (uintptr_t)object,
                  is_mirror ? "java.lang.Class for " : "",
                  text_of_class(is_mirror ? mirror_class(object) : object_class(object)).text);
}

static const char *wait_relation(Thread *thread, const JavaFrame *top) {
    if (lock_is_parked_for(thread)) {
        return "parking to wait for  ";
    }
    if (thread_platform(thread)->waits.status != THREAD_BLOCKED) {
        return "waiting on ";
    }
    bool is_in_wait = top->line == LINE_NATIVE && top->method->owner == known_class(KNOWN_CLASS_OBJECT);
    return is_in_wait ? "waiting to re-lock in wait() " : "waiting to lock ";
}

void stack_report_write(FILE *out, Thread *thread) {
    StackSurvey survey = stack_survey_take(thread);
    Worklist locks = held_locks_find(thread, &survey);
    Object *awaited = lock_awaited(thread);
    size_t next_lock = 0;
    for (size_t i = 0; i <= survey.frames.count && i < BACKTRACE_MOST_FRAMES; i++) {
        const JavaFrame *frame = i < survey.frames.count ? &stack_survey_frame(&survey, i)->java : NULL;
        if (frame && !frame_is_hidden(frame)) {
            (void)fprintf(out, "\tat %s\n", text_of_frame(frame).text);
            if (awaited) {
                stack_report_lock(out, wait_relation(thread, frame), awaited);
                awaited = NULL;
            }
        }
        for (; next_lock < locks.count && ((const HeldLock *)locks.items[next_lock])->frame == i; next_lock++) {
            const HeldLock *lock = locks.items[next_lock];
            if (lock->object) {
                stack_report_lock(out, "locked ", lock->object);
            }
        }
    }
    free((void *)locks.items);
    stack_survey_free(&survey);
}
