// Collects the routines that count their instructions, and reports on them.
#include "interpreter/statistics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "archive/archive.h"
#include "classes/environment.h"
#include "contract/image.h"
#include "interpreter/routine.h"
#include "options/options.h"

// Other threads may still be running, so the counts are copied before they are sorted.
typedef struct Line {
    uintptr_t executed;
    const Method *method;
} Line;

// The metadata lock guards these.
static Routine *tracked;
static size_t tracked_count;

void interpreter_track(Routine *routine) {
    routine->next_tracked = tracked;
    tracked = routine;
    tracked_count++;
}

static int busiest_first(const void *left, const void *right) {
    uintptr_t left_count = ((const Line *)left)->executed;
    uintptr_t right_count = ((const Line *)right)->executed;
    return (left_count < right_count) - (left_count > right_count);
}

static bool is_archived(const Class *class, const Loader *loader, ArchiveLoader archive_loader) {
    ArchiveFile file;
    return class->loader == loader && archive_find_class(archive_loader, class->name, &file);
}

static bool was_there_at_build_time(const Class *class) {
    return class->flags & CLASS_IN_IMAGE || is_archived(class, &jvmc_boot_loader, ARCHIVE_BOOT) ||
           is_archived(class, &jvmc_platform_loader, ARCHIVE_PLATFORM) ||
           is_archived(class, &jvmc_application_loader, ARCHIVE_APPLICATION);
}

void interpreter_for_each_counted(void (*visit)(const Method *method, uintptr_t executed, void *context),
                                  void *context) {
    environment_lock();
    for (const Routine *routine = tracked; routine; routine = routine->next_tracked) {
        if (routine->executed && was_there_at_build_time(routine->method->owner)) {
            visit(routine->method, routine->executed, context);
        }
    }
    environment_unlock();
}

void interpreter_print_statistics(void) {
    if (!vm_options.print_interpreted) {
        return;
    }
    Arena arena = {0};
    environment_lock();
    Line *lines = ARENA_NEW(&arena, Line, tracked_count);
    size_t count = 0;
    for (const Routine *routine = tracked; routine; routine = routine->next_tracked) {
        if (routine->executed) {
            lines[count++] = (Line){routine->executed, routine->method};
        }
    }
    environment_unlock();

    qsort(lines, count, sizeof(Line), busiest_first);
    fprintf(stderr, "Interpreted methods: %zu\n%14s  %-10s  %s\n", count, "bytecodes", "known at", "method");
    for (const Line *line = lines; line < lines + count; line++) {
        const Method *method = line->method;
        fprintf(stderr, "%14" PRIuPTR "  %-10s  %s.%s%s\n", line->executed,
                was_there_at_build_time(method->owner) ? "build time" : "run time", method->owner->name, method->name,
                method->descriptor);
    }
    arena_free(&arena);
}
