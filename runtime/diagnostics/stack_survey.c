// Lists what the stack walker shows.
#include "diagnostics/stack_survey.h"

#include <stdlib.h>

#include "heap/slots.h"
#include "stack/frame_objects.h"

typedef struct Surveyor {
    StackInspector inspector;
    StackSurvey survey;
    PhysicalFrame *physical;
    const Thread *thread;
} Surveyor;

static void note_physical(StackInspector *inspector, struct Frame *interpreted) {
    Surveyor *surveyor = (Surveyor *)inspector;
    StackSurvey *survey = &surveyor->survey;
    surveyor->physical = ARENA_NEW(&survey->arena, PhysicalFrame, 1);
    *surveyor->physical = (PhysicalFrame){interpreted, survey->roots.count, 0};
}

static bool note_frame(const JavaFrame *frame, void *context) {
    Surveyor *surveyor = context;
    SurveyedFrame surveyed = {*frame, surveyor->physical};
    worklist_push(&surveyor->survey.frames, arena_copy(&surveyor->survey.arena, &surveyed, sizeof surveyed));
    return true;
}

static void note_root(RootVisitor *visitor, Object **slot);

static void note_slot(Ref *slot, void *visitor) {
    note_root(visitor, &(Object *){ref_decode(*slot)});
}

static void note_root(RootVisitor *visitor, Object **slot) {
    Surveyor *surveyor = (Surveyor *)visitor;
    if (frame_objects_hold(surveyor->thread, *slot)) {
        slots_for_each_strong(*slot, note_slot, visitor);
    } else if (*slot) {
        worklist_push(&surveyor->survey.roots, *slot);
        surveyor->physical->root_count++;
    }
}

StackSurvey stack_survey_take(Thread *thread) {
    Surveyor surveyor = {.inspector = {{.visit = note_root}, note_physical, note_frame}, .thread = thread};
    stack_inspect(thread, &surveyor.inspector);
    return surveyor.survey;
}

void stack_survey_free(StackSurvey *survey) {
    free((void *)survey->frames.items);
    free((void *)survey->roots.items);
    arena_free(&survey->arena);
}
