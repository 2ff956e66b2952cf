// Tells the user how the build is going: on a terminal by a line that is redrawn, and under -v by a line for each
// stage. Otherwise it is silent. Whatever any thread writes to `stderr` erases the redrawn line first.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Call it before there are other threads.
void progress_start(bool is_verbose);

// Ends the stage before it. `name` must last.
void progress_stage(const char *name);

// Any thread may call these. The line shows how many of the current stage's steps are done, and their number may grow.
void progress_add_steps(unsigned count);
void progress_step(void);

// A line that only -v shows. Any thread may call it.
G_GNUC_PRINTF(1, 2) void progress_note(const char *format, ...);

// Ends the last stage. On a terminal, sums the build up.
void progress_finish(const char *output, unsigned compiled_methods);

// Erases the line for good, ahead of an early end. Any thread may call it.
void progress_stop_drawing(void);
