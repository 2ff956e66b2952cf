// A thread waits for at most one other, so following those links from each thread finds every circle.
#include "diagnostics/deadlocks.h"

#include "classes/messages.h"
#include "diagnostics/frame_text.h"
#include "diagnostics/lock_owners.h"
#include "diagnostics/stack_report.h"
#include "threads/thread_object.h"

typedef struct Link Link;
struct Link {
    Thread *thread;
    Link *awaited;
    const Link *reached_from; // the start of the first search that came here
};

// The java.lang.Thread that holds what the thread waits for, or NULL.
static const Object *awaited_owner(Thread *thread) {
    Object *lock = lock_awaited(thread);
    if (lock && lock_is_parked_for(thread)) {
        return lock_synchronizer_owner(lock);
    }
    bool is_blocked = lock && thread_platform(thread)->waits.status == THREAD_BLOCKED;
    const Thread *owner = is_blocked ? lock_monitor_owner(lock) : NULL;
    // A thread that has just been given the monitor still counts as blocked.
    return owner && owner != thread ? owner->object : NULL;
}

static void report_wait(FILE *out, const Link *link) {
    const Object *lock = lock_awaited(link->thread);
    MessageText class = text_of_class(object_class(lock));
    (void)fprintf(out, "\"%s\":\n", text_of_thread(link->thread->object).text);
    if (lock_is_parked_for(link->thread)) {
        (void)fprintf(out, "  waiting for ownable synchronizer " ADDRESS_FORMAT ", (a %s),\n", (uintptr_t)lock,
                      class.text);
    } else {
        (void)fprintf(out, "  waiting to lock monitor " ADDRESS_FORMAT " (object " ADDRESS_FORMAT ", a %s),\n",
                      (uintptr_t)thread_platform(link->thread)->waits.monitor, (uintptr_t)lock, class.text);
    }
    (void)fprintf(out, "  which is held by \"%s\"\n\n", text_of_thread(link->awaited->thread->object).text);
}

static void report_circle(FILE *out, const Link *first) {
    (void)fputs("\nFound one Java-level deadlock:\n=============================\n", out);
    const Link *link = first;
    do {
        report_wait(out, link);
        link = link->awaited;
    } while (link != first);
    (void)fputs("Java stack information for the threads listed above:\n"
                "===================================================\n",
                out);
    do {
        (void)fprintf(out, "\"%s\":\n", text_of_thread(link->thread->object).text);
        stack_report_write(out, link->thread);
        link = link->awaited;
    } while (link != first);
}

static Link *link_threads(Arena *arena, const Worklist *threads) {
    Link *links = ARENA_NEW(arena, Link, threads->count);
    for (size_t i = 0; i < threads->count; i++) {
        links[i].thread = threads->items[i];
        const Object *owner = awaited_owner(links[i].thread);
        for (size_t j = 0; owner && j < threads->count; j++) {
            if (((const Thread *)threads->items[j])->object == owner) {
                links[i].awaited = &links[j];
            }
        }
    }
    return links;
}

void deadlocks_report(FILE *out, const Worklist *threads) {
    Arena arena = {0};
    Link *links = link_threads(&arena, threads);
    unsigned count = 0;
    for (Link *start = links; start < links + threads->count; start++) {
        Link *link = start;
        for (; link && !link->reached_from; link = link->awaited) {
            link->reached_from = start;
        }
        if (link && link->reached_from == start) {
            report_circle(out, link);
            count++;
        }
    }
    if (count > 0) {
        (void)fprintf(out, "\nFound %u deadlock%s.\n\n", count, count == 1 ? "" : "s");
    }
    arena_free(&arena);
}
