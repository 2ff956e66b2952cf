// Runs a collection from start to end.
#include "heap/precise/pause.h"

#include "heap/heap.h"
#include "heap/precise/cards.h"
#include "heap/precise/concurrent/cycle.h"
#include "heap/precise/full.h"
#include "heap/precise/marks.h"
#include "heap/precise/parallel/throughput.h"
#include "heap/precise/policy.h"
#include "heap/precise/spaces.h"
#include "heap/precise/verify.h"
#include "heap/precise/young_large.h"
#include "heap/references.h"
#include "options/options.h"
#include "platform/futex.h"
#include "threads/thread.h"

PauseCounts pause_counts;

typedef struct Census {
    Pause pause;
    size_t eden;
    size_t young;
    size_t old;
} Census;

static void retire_buffer(Thread *thread, void *context) {
    (void)context;
    heap_retire_buffer(thread);
}

static void prepare_heap(void) {
    if (mode_is_low_pause()) {
        cycle_suspend();
    }
    if (!blocks) {
        marks_initialize();
        cards_index_image();
    }
    threads_for_each(retire_buffer, NULL);
    space_flush(&spaces.eden);
    space_flush(&spaces.old);
    if (vm_options.verify_before_gc) {
        verify_heap("before a collection");
    }
}

static Census begin(const char *kind, Cause cause) {
    references_begin(cause == CAUSE_LAST_RESORT);
    return (Census){log_begin_pause(kind, cause), space_used(&spaces.eden), spaces_young_used(), spaces_old_used()};
}

static void end(const Census *before) {
    log_space(GENERATION_YOUNG, before->young, spaces_young_used(), policy.eden_capacity + policy.survivor_capacity);
    log_space(GENERATION_OLD, before->old, spaces_old_used(), size_max(policy.old_limit, spaces_old_used()));
    log_end_pause(&before->pause);
}

static void release_heap(void) {
    if (vm_options.verify_after_gc) {
        verify_heap("after a collection");
    }
    if (mode_is_low_pause()) {
        cycle_resume();
    }
}

static Compaction compaction_for(Cause cause) {
    if (cause == CAUSE_LAST_RESORT) {
        return COMPACT_EVERYTHING;
    }
    return vm_options.gc_stress ? COMPACT_ELSEWHERE : COMPACT_AROUND_LARGE;
}

static void note_time(Generation generation, const Census *before) {
    if (!HEAP_IS_TINY && before->pause.cause == CAUSE_ALLOCATION) {
        throughput_note(generation, before->pause.start, futex_now());
    }
}

static void collect_whole_heap(Cause cause) {
    Census before = begin("Full", cause);
    if (cycle_is_active()) {
        cycle_abandon();
    }
    if (!HEAP_IS_TINY) {
        young_large_forget();
    }
    full_mark();
    full_plan(compaction_for(cause));
    full_compact(compaction_for(cause));
    note_time(GENERATION_OLD, &before);
    policy_after_full(before.old, cause == CAUSE_REQUEST);
    pause_counts.full++;
    end(&before);
}

static bool collect_young_generation(Cause cause) {
    Census before = begin(mode_is_low_pause() ? cycle_plan_pause() : "Young", cause);
    if (mode_is_low_pause()) {
        cycle_before_young();
    }
    YoungResult result = young_collect(policy.tenuring_threshold, policy.survivor_capacity);
    if (mode_is_low_pause() && !result.promotion_failed) {
        cycle_after_young(&result, before.eden, before.pause.start);
    }
    note_time(GENERATION_YOUNG, &before);
    policy_after_young(&result, before.eden);
    pause_counts.young++;
    pause_counts.failed_promotions += result.promotion_failed;
    end(&before);
    return !result.promotion_failed;
}

void pause_young(Cause cause) {
    prepare_heap();
    if (policy_wants_full() || !collect_young_generation(cause)) {
        collect_whole_heap(cause);
    }
    release_heap();
}

void pause_full(Cause cause) {
    prepare_heap();
    collect_whole_heap(cause);
    release_heap();
}
