// Which of a thread's frames entered which monitor. Call at a safepoint.
//
// Nothing records that while the program runs. An interpreted frame has the object in a known variable. A compiled one
// has it among its references or names it as a constant, so it is found by elimination; two objects of one type that
// were locked in one compiled frame can come out in each other's place.
#pragma once

#include "diagnostics/lock_sites.h"
#include "diagnostics/stack_survey.h"

typedef struct HeldLock {
    size_t frame; // its index in the survey, or the number of frames if no bytecode accounts for the lock
    LockSite site;
    Object *object; // NULL if the compiler removed the locking
} HeldLock;

// A list of HeldLock, in the order of the frames. They live in the survey's arena; the caller frees the list's items.
Worklist held_locks_find(Thread *thread, StackSurvey *survey);
