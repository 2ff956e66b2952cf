// Takes the cycle from phase to phase, and runs its thread.
#include "heap/precise/concurrent/cycle.h"

#include "heap/history.h"
#include "heap/log.h"
#include "heap/precise/concurrent/candidates.h"
#include "heap/precise/concurrent/pacing.h"
#include "heap/precise/concurrent/scrub.h"
#include "heap/precise/marking.h"
#include "heap/precise/policy.h"
#include "heap/precise/spaces.h"
#include "platform/futex.h"
#include "platform/lock.h"
#include "platform/thread.h"

#define THREAD_STACK_SIZE (256 * KILOBYTE)
#define SMALLEST_ALLOWANCE (32 * MEGABYTE)

enum { STEPS_PER_CLOCK_READING = 16 };

typedef enum Duty { DUTY_NONE, DUTY_START, DUTY_REMARK, DUTY_MIX } Duty;

Phase cycle_phase;

// Held by the cycle's thread while it works, and throughout a pause. It guards all that the two share.
static Lock lock;
static Condition resumed;
static _Atomic bool is_suspended;
static _Atomic bool has_run_dry; // the phase's concurrent work is done
static bool has_thread;

static Marker marker;

static Duty duty; // of the pause in progress
static size_t condemned_work;
static size_t last_copied_bytes;
static size_t admitted_bytes; // since the last pause
static size_t old_allowance;  // the cycle is behind once the old generation holds this much
static int64_t start_time;
static bool is_in_log;

static bool step(void) {
    bool has_work = cycle_phase == PHASE_MARKING ? marker_step(&marker, MARKING_CONCURRENTLY) : scrub_step();
    if (!has_work) {
        has_run_dry = true;
    }
    return has_work;
}

static bool has_concurrent_work(void) {
    return (cycle_phase == PHASE_MARKING || cycle_phase == PHASE_SCRUBBING) && !has_run_dry;
}

static void *work_beside_program(void *unused) {
    os_thread_set_name("GC Marker");
    lock_acquire(&lock);
    while (true) {
        if (has_concurrent_work() && !atomic_load_explicit(&is_suspended, memory_order_relaxed)) {
            step();
        } else {
            condition_wait(&resumed, &lock);
        }
    }
    return unused;
}

// Returns false if the work is done.
static bool work_until(int64_t deadline) {
    for (unsigned steps = 1; step(); steps++) {
        if (steps % STEPS_PER_CLOCK_READING == 0 && futex_now() > deadline) {
            return true;
        }
    }
    return false;
}

void cycle_suspend(void) {
    is_suspended = true;
    lock_acquire(&lock);
}

void cycle_resume(void) {
    bool is_concurrent = cycle_phase == PHASE_MARKING || cycle_phase == PHASE_SCRUBBING;
    if (is_concurrent != is_in_log) {
        log_cycle(is_concurrent, futex_now() - start_time);
        is_in_log = is_concurrent;
    }
    admitted_bytes = 0;
    is_suspended = false;
    bool wakes_thread = has_concurrent_work();
    lock_release(&lock);
    if (wakes_thread) {
        condition_broadcast(&resumed);
    }
}

bool cycle_wants_pause(void) {
    return cycle_phase == PHASE_MARKING && has_run_dry;
}

bool cycle_admits(size_t size) {
    bool is_admitted = admitted_bytes == 0 || admitted_bytes + size <= policy.eden_capacity;
    admitted_bytes += is_admitted ? size : 0;
    return is_admitted;
}

void cycle_take_shaded(Worklist *shaded) {
    worklist_append(&marker.objects, shaded->items, shaded->count);
    worklist_reset(shaded);
}

// The ledger has no place for the image, so the young collection reports all its references.
static void dirty_image(void) {
    if (jvmc_image.leaves > jvmc_image.objects) {
        cards_set(jvmc_image.objects, (size_t)(jvmc_image.leaves - jvmc_image.objects), CARD_DIRTY);
    }
}

static void enter(Phase phase) {
    cycle_phase = phase;
    has_run_dry = false;
}

static void start(void) {
    size_t used = spaces_old_used();
    old_allowance = used + size_min(size_max(used / 2, SMALLEST_ALLOWANCE), size_less(heap_limits.maximum, used) / 4);
    start_time = futex_now();
    ledger_open();
    dirty_image();
    enter(PHASE_MARKING);
    has_thread = has_thread || os_thread_start(THREAD_STACK_SIZE, work_beside_program, NULL);
}

static void finish(void) {
    ledger_close();
    enter(PHASE_IDLE);
}

static void mark_the_rest(void) {
    for (work_until(FUTEX_FOREVER); marker.references.count > 0; work_until(FUTEX_FOREVER)) {
        Object *reference = worklist_pop(&marker.references);
        Object *referent = heap_load(slots_referent(reference));
        if (ledger_is_unmarked(referent) && !references_discover(reference)) {
            worklist_push(&marker.objects, referent);
        }
    }
}

static Object *reached(Object *object) {
    return ledger_is_unmarked(object) ? NULL : object;
}

static Object *survivor(const WeakVisitor *visitor, Object *object) {
    (void)visitor;
    return reached(object);
}

static void trace(Ref *slot) {
    ledger_shade(heap_load(slot), &marker.objects);
    mark_the_rest();
}

static void empty_lists(void) {
    worklist_reset(&marker.objects);
    worklist_reset(&marker.array_rests);
    worklist_reset(&marker.references);
}

static void remark(void) {
    mark_the_rest();
    references_process(&(ReferenceTracer){reached, trace});
    roots_sweep_weak(&(WeakVisitor){.survivor = survivor});
    empty_lists();
    size_t old_before = spaces_old_used();
    policy_after_marking(old_before, candidates_choose());
    scrub_begin(candidates_are_left());
    enter(PHASE_SCRUBBING);
}

const char *cycle_plan_pause(void) {
    if (cycle_phase == PHASE_SCRUBBING && has_run_dry) {
        enter(PHASE_MIXING);
    }
    if (cycle_phase == PHASE_MIXING && !candidates_are_left()) {
        finish();
    }
    if (cycle_phase == PHASE_IDLE && !is_in_log && (policy_wants_cycle() || vm_options.gc_stress)) {
        duty = DUTY_START;
        return "Young (Concurrent Start)";
    }
    if (cycle_wants_pause()) {
        duty = DUTY_REMARK;
        return "Young (Remark)";
    }
    duty = cycle_phase == PHASE_MIXING ? DUTY_MIX : DUTY_NONE;
    return duty == DUTY_MIX ? "Young (Mixed)" : "Young (Normal)";
}

static bool is_behind(void) {
    return spaces_old_used() > old_allowance;
}

void cycle_before_young(void) {
    condemned_work = 0;
    if (duty == DUTY_START) {
        start();
    } else if (duty == DUTY_MIX) {
        // If mixing did not outpace promotion, the heap would grow whenever the machine is slow.
        size_t eden = space_used(&spaces.eden);
        condemned_work = candidates_condemn(pacing_old_budget(eden), 2 * size_min(eden, last_copied_bytes));
        dirty_image();
    }
}

void cycle_after_young(const YoungResult *result, size_t allocated, int64_t start) {
    int64_t now = futex_now();
    last_copied_bytes = result->copied_bytes;
    pacing_note(now - start, policy_work(result), condemned_work, allocated);
    if (cycle_phase == PHASE_MARKING) {
        has_run_dry = false;
    }
    if (duty == DUTY_REMARK) {
        // If the program has uncovered too much for this pause, the thread goes on and asks for another.
        if (!work_until(start + pacing_goal())) {
            remark();
        }
        history_note_remark(futex_now() - now);
    } else if (has_concurrent_work() && (is_behind() || !has_thread)) {
        int64_t least = now + pacing_goal() / 4;
        work_until(start + pacing_goal() > least ? start + pacing_goal() : least);
    } else if (has_concurrent_work() && vm_options.gc_stress) {
        work_until(now); // or else a busy machine would leave the later phases untried
    }
}

void cycle_abandon(void) {
    empty_lists();
    candidates_drop();
    marks_clear();
    finish();
}
