// The lock of the stream `stderr` guards the terminal and the stage.
#include "host/progress.h"

#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum { REDRAW_MICROSECONDS = 200000 };

static bool verbose;
static bool redraws;
static bool is_drawn;
static const char *stage;
static gint64 build_start;
static gint64 stage_start;
static atomic_uint steps;
static atomic_uint steps_done;

static double seconds_since(gint64 start) {
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static void erase_line(void) {
    if (is_drawn) {
        dprintf(STDERR_FILENO, ERASE_LINE);
        is_drawn = false;
    }
}

static ssize_t write_message(G_GNUC_UNUSED void *cookie, const char *bytes, size_t size) {
    erase_line();
    ssize_t written = write(STDERR_FILENO, bytes, size);
    return MAX(written, 0);
}

static void draw_line(void) {
    // A build in the background would draw over the prompt.
    if (!redraws || !stage || tcgetpgrp(STDERR_FILENO) != getpgrp()) {
        return;
    }
    unsigned done = steps_done;
    unsigned all = steps;
    g_autofree char *count = all ? g_strdup_printf(" %u/%u", done, all) : g_strdup("");
    dprintf(STDERR_FILENO, ERASE_LINE "jvmc: %s%s (%.0f s)", stage, count, seconds_since(build_start));
    is_drawn = true;
}

_Noreturn static void *keep_drawing(G_GNUC_UNUSED void *unused) {
    for (;;) {
        g_usleep(REDRAW_MICROSECONDS);
        flockfile(stderr);
        draw_line();
        funlockfile(stderr);
    }
}

void progress_stop_drawing(void) {
    flockfile(stderr);
    redraws = false;
    erase_line();
    funlockfile(stderr);
}

void progress_start(bool is_verbose) {
    verbose = is_verbose;
    build_start = g_get_monotonic_time();
    redraws = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    if (redraws) {
        stderr = fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_message});
        setvbuf(stderr, NULL, _IOLBF, 0);
        g_thread_unref(g_thread_new("progress", keep_drawing, NULL));
    }
}

void progress_stage(const char *name) {
    flockfile(stderr);
    if (stage) {
        progress_note("%-16s %6.2f s", stage, seconds_since(stage_start));
    }
    stage = name;
    stage_start = g_get_monotonic_time();
    steps = steps_done = 0;
    draw_line();
    funlockfile(stderr);
}

void progress_add_steps(unsigned count) {
    steps += count;
}

void progress_step(void) {
    steps_done++;
}

void progress_note(const char *format, ...) {
    if (verbose) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        fprintf(stderr, "jvmc: %s\n", text);
    }
}

void progress_finish(const char *output, unsigned compiled_methods) {
    progress_stage(NULL);
    struct stat status;
    if (isatty(STDERR_FILENO) && stat(output, &status) == 0 && S_ISREG(status.st_mode)) {
        g_autofree char *size = g_format_size((guint64)status.st_size);
        // GLib puts a no-break space before the unit.
        g_autofree char *plain = g_str_to_ascii(size, "C");
        fprintf(stderr, "jvmc: wrote %s (%s, %u methods compiled) in %.1f s\n", output, plain, compiled_methods,
                seconds_since(build_start));
    }
}
