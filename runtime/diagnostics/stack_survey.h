// A thread's frames, with the references that they hold. Take and use one within a single safepoint.
#pragma once

#include "heap/worklist.h"
#include "stack/walk.h"

// A frame as the stack holds it. A compiled one stands for all the methods that were inlined into it.
typedef struct PhysicalFrame {
    struct Frame *interpreted; // or NULL
    size_t first_root;         // in StackSurvey.roots
    size_t root_count;
} PhysicalFrame;

typedef struct SurveyedFrame {
    JavaFrame java;
    const PhysicalFrame *physical;
} SurveyedFrame;

typedef struct StackSurvey {
    Arena arena;
    Worklist frames; // of SurveyedFrame, the innermost first
    Worklist roots;  // of Object, none of them null
} StackSurvey;

StackSurvey stack_survey_take(Thread *thread);
void stack_survey_free(StackSurvey *survey);

static inline const SurveyedFrame *stack_survey_frame(const StackSurvey *survey, size_t index) {
    return survey->frames.items[index];
}
