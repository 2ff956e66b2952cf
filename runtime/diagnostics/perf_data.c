// Publishes the counters under HotSpot's names, and refreshes them from a thread of its own.
#include "diagnostics/perf_data.h"

#include <stdio.h>

#include "classes/messages.h"
#include "contract/image.h"
#include "diagnostics/perf_counters.h"
#include "diagnostics/perf_file.h"
#include "heap/history.h"
#include "heap/limits.h"
#include "loading/metaspace.h"
#include "options/options.h"
#include "platform/futex.h"
#include "platform/thread.h"
#include "threads/blocking.h"
#include "threads/lifecycle.h"
#include "threads/waiting.h"

enum { INTERVAL_MILLISECONDS = 50, STACK_SIZE = 512 * 1024, NAME_SIZE = 64, COMMAND_SIZE = 4096 };

static int64_t start_time;

static void set_figure(const char *owner, const char *figure, PerfUnit unit, int64_t value) {
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "sun.gc.%s.%s", owner, figure);
    perf_counters_set(name, unit, value);
}

// Returns the capacity.
static size_t set_space(const char *name, PoolUsage usage) {
    size_t capacity = size_max(usage.committed, usage.used);
    set_figure(name, "capacity", PERF_BYTES, (int64_t)capacity);
    set_figure(name, "used", PERF_BYTES, (int64_t)usage.used);
    return capacity;
}

static void set_generation(const char *name, size_t capacity) {
    set_figure(name, "minCapacity", PERF_BYTES, 0);
    set_figure(name, "capacity", PERF_BYTES, (int64_t)capacity);
    set_figure(name, "maxCapacity", PERF_BYTES, (int64_t)heap_limits.maximum);
}

static void set_collector(const char *name, uint32_t count, int64_t time) {
    set_figure(name, "invocations", PERF_EVENTS, count);
    set_figure(name, "time", PERF_TICKS, time);
}

static void refresh_memory(void) {
    PoolUsage pools[POOL_COUNT];
    collector_measure(pools);
    // Survivors have regions and not two spaces, so the first stays empty, as under HotSpot's G1.
    size_t young = set_space("generation.0.space.0", pools[POOL_EDEN]) +
                   set_space("generation.0.space.1", (PoolUsage){0}) +
                   set_space("generation.0.space.2", pools[POOL_SURVIVOR]);
    set_generation("generation.0", young);
    set_generation("generation.1", set_space("generation.1.space.0", pools[POOL_OLD]));
    set_space("metaspace", (PoolUsage){.used = metaspace_used_bytes()});
    set_space("compressedclassspace", (PoolUsage){0});
}

static void refresh_collections(void) {
    Collection young = history_latest(false);
    Collection full = history_latest(true);
    Remarks remarks = history_remarks();
    // jstat adds up the three times.
    set_collector("collector.0", young.ordinal, young.total_time - remarks.total_time);
    set_collector("collector.1", full.ordinal, full.total_time);
    if (collector_mode() == COLLECTOR_LOW_PAUSE) {
        set_collector("collector.2", remarks.count, remarks.total_time);
    }
    const Collection *last = full.number > young.number ? &full : &young;
    perf_counters_set_text("sun.gc.lastCause", last->number ? log_cause_name(last->cause) : "No GC", NAME_SIZE);
    perf_counters_set_text("sun.gc.cause", "No GC", NAME_SIZE); // this thread does not run during one
}

static void refresh(void) {
    perf_counters_set("sun.os.hrt.ticks", PERF_TICKS, futex_now() - start_time);
    refresh_memory();
    refresh_collections();
}

static void *keep_refreshing(__attribute__((unused)) void *context) {
    static _Atomic uint32_t never_woken;
    os_thread_set_name("Perf data");
    if (!lifecycle_attach_thread(true)) {
        return NULL;
    }
    for (;;) {
        refresh();
        futex_wait_safely(&never_woken, 0, deadline_after(INTERVAL_MILLISECONDS, MILLISECOND));
    }
    return NULL;
}

static void append_word(char text[COMMAND_SIZE], size_t *length, const char *word) {
    int added = snprintf(text + *length, COMMAND_SIZE - *length, "%s%s", *length ? " " : "", word);
    *length = size_min(*length + (size_t)added, COMMAND_SIZE - 1);
}

static void describe_program(const char *const *arguments, size_t count) {
    char text[COMMAND_SIZE] = "";
    size_t length = 0;
    for (const OptionItem *option = vm_options.given; option; option = option->next) {
        append_word(text, &length, option->name);
    }
    perf_counters_set_text("java.rt.vmArgs", text, length + 1);
    perf_counters_set_text("java.rt.vmFlags", "", 1);
    length = 0;
    append_word(text, &length, text_of_class(jvmc_image.main_class).text);
    for (size_t i = 0; i < count; i++) {
        append_word(text, &length, arguments[i]);
    }
    perf_counters_set_text("sun.rt.javaCommand", text, length + 1);
    (void)snprintf(text, sizeof text, "%u", image_jdk_release());
    perf_counters_set_text("java.property.java.vm.version", text, NAME_SIZE);
    perf_counters_set_text("java.property.java.vm.name", "jvmc", NAME_SIZE);
    perf_counters_set("sun.os.hrt.frequency", PERF_HERTZ, (int64_t)1000 * MILLISECOND);
}

void perf_data_start(const char *const *arguments, size_t count) {
    void *memory = perf_file_create(PERF_COUNTERS_SIZE);
    if (!memory) {
        return;
    }
    start_time = futex_now();
    perf_counters_initialize(memory);
    describe_program(arguments, count);
    refresh();
    perf_counters_publish();
    if (!os_thread_start(STACK_SIZE, keep_refreshing, NULL)) {
        (void)fputs("jvmc: warning: -XX:+UsePerfData: there is no room for a thread to refresh the figures\n", stderr);
    }
}
