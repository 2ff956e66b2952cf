// Writes the collector's log.
#include "heap/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/fatal.h"
#include "heap/collector.h"
#include "heap/history.h"
#include "heap/limits.h"
#include "options/options.h"
#include "platform/futex.h"

static const char *const cause_names[] = {
    [CAUSE_ALLOCATION] = "Allocation Failure",
    [CAUSE_LAST_RESORT] = "Last ditch collection",
    [CAUSE_REQUEST] = "System.gc()",
    [CAUSE_STRESS] = "FullGCAlot",
    [CAUSE_METADATA] = "Metadata GC Threshold",
};

static const struct {
    const char *name;
    const char *generations[GENERATION_OLD + 1];
} modes[] = {
    [COLLECTOR_SERIAL] = {"Serial", {"DefNew", "Tenured"}},
    [COLLECTOR_PARALLEL] = {"Parallel", {"PSYoungGen", "ParOldGen"}},
    [COLLECTOR_LOW_PAUSE] = {"G1", {"Young", "Old"}},
};

static FILE *output; // NULL when there is no log
static int64_t origin;
static unsigned pause_number;

__attribute__((format(printf, 2, 3))) static void write_line(const char *tags, const char *format, ...) {
    (void)fprintf(output, "[%.3fs][info][%s] ", (double)(futex_now() - origin) / 1e9, tags);
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(output, format, arguments);
    va_end(arguments);
    (void)fputc('\n', output);
    (void)fflush(output);
}

void log_initialize(void) {
    origin = futex_now();
    if (!vm_options.log_gc) {
        return;
    }
    output = vm_options.gc_log_file ? fopen(vm_options.gc_log_file, "we") : stdout;
    if (!output) {
        fatal("cannot write the collector's log to %s: %s", vm_options.gc_log_file, strerror(errno));
    }
    write_line("gc", "Using %s", modes[collector_mode()].name); // log viewers choose their parser by this line
}

void log_enable(bool enabled) {
    static FILE *suspended;
    if (enabled && !output) {
        output = suspended ? suspended : stdout;
    } else if (!enabled && output) {
        suspended = output;
        output = NULL;
    }
}

bool log_is_enabled(void) {
    return output != NULL;
}

const char *log_cause_name(Cause cause) {
    return cause_names[cause];
}

Pause log_begin_pause(const char *kind, Cause cause) {
    history_begin(strcmp(kind, "Full") == 0, cause);
    if (!output) {
        return (Pause){.kind = kind, .cause = cause, .start = futex_now()};
    }
    if (vm_options.print_gc_details) {
        write_line("gc,start", "GC(%u) Pause %s (%s)", pause_number, kind, cause_names[cause]);
    }
    return (Pause){.kind = kind, .cause = cause, .start = futex_now(), .used_before = collector_used_bytes()};
}

void log_end_pause(const Pause *pause) {
    history_end();
    if (!output) {
        return;
    }
    write_line("gc", "GC(%u) Pause %s (%s) %zuM->%zuM(%zuM) %.3fms", pause_number++, pause->kind,
               cause_names[pause->cause], pause->used_before / MEGABYTE, collector_used_bytes() / MEGABYTE,
               collector_committed_bytes() / MEGABYTE, (double)(futex_now() - pause->start) / 1e6);
}

void log_cycle(bool has_started, int64_t duration) {
    static unsigned number;
    if (output && has_started) {
        number = pause_number++;
        write_line("gc", "GC(%u) Concurrent Mark Cycle", number);
    } else if (output) {
        write_line("gc", "GC(%u) Concurrent Mark Cycle %.3fms", number, (double)duration / 1e6);
    }
}

void log_space(Generation generation, size_t before, size_t after, size_t capacity) {
    if (output && vm_options.print_gc_details) {
        const char *name = modes[collector_mode()].generations[generation];
        write_line("gc,heap", "GC(%u) %s: %zuK->%zuK(%zuK)", pause_number, name, before / KILOBYTE, after / KILOBYTE,
                   capacity / KILOBYTE);
    }
}
