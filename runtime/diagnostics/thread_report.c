// Writes the report into memory first, so that a slow reader of the output does not keep the program stopped.
#include "diagnostics/thread_report.h"

#include <stdlib.h>
#include <time.h>

#include "contract/image.h"
#include "contract/known.h"
#include "diagnostics/deadlocks.h"
#include "diagnostics/frame_text.h"
#include "diagnostics/lock_owners.h"
#include "diagnostics/stack_report.h"
#include "heap/collector.h"
#include "heap/heap.h"
#include "heap/limits.h"
#include "heap/traversal.h"
#include "options/options.h"
#include "platform/futex.h"
#include "platform/thread.h"
#include "threads/safepoint.h"
#include "threads/thread_object.h"

typedef struct Report {
    FILE *out;
    Worklist threads;       // the newest first
    Worklist synchronizers; // those that have an owner
    Worklist reported;      // threads, less the carriers of others
} Report;

typedef struct StatusText {
    ThreadStatus status;
    const char *activity;
    const char *state;
} StatusText;

static const StatusText status_texts[] = {
    {THREAD_RUNNABLE, "runnable", "RUNNABLE"},
    {THREAD_SLEEPING, "waiting on condition", "TIMED_WAITING (sleeping)"},
    {THREAD_WAITING, "in Object.wait()", "WAITING (on object monitor)"},
    {THREAD_WAITING_TIMED, "in Object.wait()", "TIMED_WAITING (on object monitor)"},
    {THREAD_PARKED, "waiting on condition", "WAITING (parking)"},
    {THREAD_PARKED_TIMED, "waiting on condition", "TIMED_WAITING (parking)"},
    {THREAD_BLOCKED, "waiting for monitor entry", "BLOCKED (on object monitor)"},
};

static const StatusText *status_text(const Thread *thread) {
    for (size_t i = 0; i < sizeof status_texts / sizeof *status_texts; i++) {
        if (status_texts[i].status == thread->waits.status) {
            return &status_texts[i];
        }
    }
    return status_texts;
}

static int64_t java_id(const Thread *thread) {
    return FIELD(int64_t, thread->object, known_offset(KNOWN_FIELD_THREAD_ID));
}

static void write_heading(FILE *out, const Thread *thread) {
    Object *holder = thread_object_holder(thread->object);
    int64_t cpu_time = os_thread_cpu_time(thread->system_id, false);
    (void)fprintf(out, "\"%s\" #%" PRId64 " %sprio=%d os_prio=0 cpu=%.2fms elapsed=%.2fs ",
                  text_of_thread(thread->object).text, java_id(thread), thread->daemon ? "daemon " : "",
                  holder ? FIELD(int32_t, holder, known_offset(KNOWN_FIELD_THREAD_PRIORITY)) : 0,
                  cpu_time > 0 ? (double)cpu_time / 1e6 : 0, (double)(futex_now() - thread->start_time) / 1e9);
    (void)fprintf(out, "tid=" ADDRESS_FORMAT " nid=0x%x %s  [" ADDRESS_FORMAT "]\n   java.lang.Thread.State: %s\n",
                  (uintptr_t)thread, thread->system_id, status_text(thread)->activity, (uintptr_t)thread->transition,
                  status_text(thread)->state);
}

static void write_synchronizers(const Report *report, const Thread *thread) {
    (void)fputs("   Locked ownable synchronizers:\n", report->out);
    bool has_any = false;
    for (size_t i = 0; i < report->synchronizers.count; i++) {
        if (lock_synchronizer_owner(report->synchronizers.items[i]) == thread->object) {
            stack_report_lock(report->out, "", report->synchronizers.items[i]);
            has_any = true;
        }
    }
    (void)fputs(has_any ? "\n" : "\t- None\n\n", report->out);
}

static void write_thread(Report *report, Thread *thread) {
    write_heading(report->out, thread);
    for (size_t i = 0; i < report->threads.count; i++) {
        Thread *other = report->threads.items[i];
        if (other->carrier == thread) {
            (void)fprintf(report->out, "   Mounted virtual thread #%" PRId64 "\n", java_id(other));
            thread = other;
        }
    }
    worklist_push(&report->reported, thread);
    stack_report_write(report->out, thread);
    (void)fputc('\n', report->out);
    if (vm_options.print_concurrent_locks) {
        write_synchronizers(report, thread);
    }
}

static void write_heap(FILE *out) {
    static const char *const names[POOL_COUNT] = {
        [POOL_EDEN] = "eden space", [POOL_SURVIVOR] = "survivor space", [POOL_OLD] = "tenured generation"};
    PoolUsage pools[POOL_COUNT];
    collector_measure(pools);
    (void)fputs("Heap\n", out);
    for (unsigned i = 0; i < POOL_COUNT; i++) {
        (void)fprintf(out, " %-20s total %zuK, used %zuK\n", names[i],
                      size_max(pools[i].committed, pools[i].used) / KILOBYTE, pools[i].used / KILOBYTE);
    }
    (void)fputc('\n', out);
}

static void note_thread(Thread *thread, void *threads) {
    if (thread->object) {
        worklist_push(threads, thread);
    }
}

static void note_synchronizer(Object *object, void *synchronizers) {
    if (lock_synchronizer_owner(object)) {
        worklist_push(synchronizers, object);
    }
}

static void write_report(FILE *out) {
    Report report = {.out = out};
    threads_for_each(note_thread, &report.threads);
    if (vm_options.print_concurrent_locks) {
        heap_for_each_live(note_synchronizer, &report.synchronizers);
    }
    for (size_t i = report.threads.count; i-- > 0;) {
        if (!((const Thread *)report.threads.items[i])->carrier) {
            write_thread(&report, report.threads.items[i]);
        }
    }
    deadlocks_report(out, &report.reported);
    write_heap(out);
    free((void *)report.threads.items);
    free((void *)report.synchronizers.items);
    free((void *)report.reported.items);
}

static void write_title(FILE *out) {
    struct tm now = {0};
    localtime_r(&(time_t){time(NULL)}, &now);
    char date[sizeof "2000-01-01 00:00:00"] = "";
    (void)strftime(date, sizeof date, "%F %T", &now);
    (void)fprintf(out, "%s\nFull thread dump jvmc (%u compiled ahead of time):\n\n", date, image_jdk_release());
}

void thread_report_print(void) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        (void)fputs("jvmc: warning: there is no memory for a thread dump\n", stderr);
        return;
    }
    write_title(out);
    safepoint_begin();
    write_report(out);
    safepoint_end();
    (void)fclose(out);
    safe_region_enter();
    (void)fwrite(text, 1, size, stdout);
    (void)fflush(stdout);
    safe_region_leave();
    free(text);
}
