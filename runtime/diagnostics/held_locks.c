// Matches the places where frames hold a monitor with the monitors that their thread owns.
#include "diagnostics/held_locks.h"

#include <stdlib.h>

#include "contract/image.h"
#include "diagnostics/lock_owners.h"
#include "interpreter/activation.h"
#include "threads/thread_object.h"

typedef struct Owned {
    Object *object;
    uint32_t unmatched; // entries
    bool is_awaited;    // so the thread has let go of it for now, and its entries are not known
} Owned;

typedef struct Matching {
    Thread *thread;
    StackSurvey *survey;
    Worklist locks;
    Worklist owned;
    size_t constant_count; // the first so many of `owned` are the image's
    size_t frame;
} Matching;

static Owned *find_owned(const Matching *matching, const Object *object) {
    for (size_t i = 0; i < matching->owned.count; i++) {
        Owned *owned = matching->owned.items[i];
        if (owned->object == object) {
            return owned;
        }
    }
    return NULL;
}

static void note_if_owned(Matching *matching, Object *object) {
    Thread *thread = matching->thread;
    const StackSurvey *survey = matching->survey;
    bool is_in_wait = !lock_is_parked_for(thread) && survey->frames.count > 0 &&
                      stack_survey_frame(survey, 0)->java.line == LINE_NATIVE;
    bool is_awaited = is_in_wait && object == lock_awaited(thread);
    Owned owned = {object, is_awaited ? UINT32_MAX : lock_entries(thread, object), is_awaited};
    if (owned.unmatched && !find_owned(matching, object)) {
        worklist_push(&matching->owned, arena_copy(&matching->survey->arena, &owned, sizeof owned));
    }
}

static void list_owned(Matching *matching) {
    for (char *object = jvmc_image.objects; object < jvmc_image.objects_end; object += object_size((Object *)object)) {
        if (((Object *)object)->state & STATE_TAG_MASK) {
            note_if_owned(matching, (Object *)object);
        }
    }
    matching->constant_count = matching->owned.count;
    for (size_t i = 0; i < matching->survey->roots.count; i++) {
        note_if_owned(matching, matching->survey->roots.items[i]);
    }
}

static void add_lock(Matching *matching, HeldLock lock) {
    worklist_push(&matching->locks, arena_copy(&matching->survey->arena, &lock, sizeof lock));
}

static void take(HeldLock *lock, Owned *owned) {
    if (owned && owned->unmatched) {
        owned->unmatched--;
        lock->object = owned->object;
    }
}

static void note_site(const LockSite *site, void *context) {
    Matching *matching = context;
    Frame *frame = stack_survey_frame(matching->survey, matching->frame)->physical->interpreted;
    const Object *object = site->likely;
    if (frame) {
        object = site->variable == LOCK_SITE_METHOD ? frame->lock : frame_caller_top(frame)[-1 - site->variable].ref;
    }
    HeldLock lock = {matching->frame, *site, NULL};
    take(&lock, find_owned(matching, object));
    add_lock(matching, lock);
}

typedef struct Choice {
    Owned *first;
    bool has_rival;
} Choice;

static void consider(Choice *choice, const HeldLock *lock, Owned *owned) {
    if (owned && owned->unmatched && lock_site_admits(&lock->site, owned->object)) {
        choice->first = choice->first ? choice->first : owned;
        choice->has_rival |= owned != choice->first;
    }
}

static Choice find_candidates(const Matching *matching, const HeldLock *lock) {
    const PhysicalFrame *physical = stack_survey_frame(matching->survey, lock->frame)->physical;
    Choice choice = {0};
    for (size_t i = 0; i < physical->root_count; i++) {
        consider(&choice, lock, find_owned(matching, matching->survey->roots.items[physical->first_root + i]));
    }
    for (size_t i = 0; i < matching->constant_count; i++) {
        consider(&choice, lock, matching->owned.items[i]);
    }
    return choice;
}

// Returns whether it matched any.
static bool match_locks(const Matching *matching, bool guesses) {
    bool matched = false;
    for (size_t i = 0; i < matching->locks.count; i++) {
        HeldLock *lock = matching->locks.items[i];
        Choice choice = lock->object ? (Choice){0} : find_candidates(matching, lock);
        if (choice.first && (guesses || !choice.has_rival)) {
            take(lock, choice.first);
            matched = true;
        }
    }
    return matched;
}

Worklist held_locks_find(Thread *thread, StackSurvey *survey) {
    Matching matching = {.thread = thread, .survey = survey};
    list_owned(&matching);
    bool is_blocked = thread_platform(thread)->waits.status == THREAD_BLOCKED;
    for (; matching.owned.count > 0 && matching.frame < survey->frames.count; matching.frame++) {
        lock_sites_for_each(&stack_survey_frame(survey, matching.frame)->java, is_blocked && matching.frame == 0,
                            note_site, &matching);
    }
    while (match_locks(&matching, false)) {
    }
    match_locks(&matching, true);
    for (size_t i = 0; i < matching.owned.count; i++) {
        const Owned *owned = matching.owned.items[i];
        if (!owned->is_awaited && owned->unmatched == lock_entries(thread, owned->object)) {
            add_lock(&matching, (HeldLock){.frame = survey->frames.count, .object = owned->object});
        }
    }
    free((void *)matching.owned.items);
    return matching.locks;
}
