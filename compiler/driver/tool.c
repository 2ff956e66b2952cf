// Starts a program and waits for it.
#include "driver/tool.h"

#include <glib.h>

#include "base/fatal.h"

const char tool_clang[] = JVMC_LLVM_TOOLS "/clang";

static bool run(const char *const *arguments, GSpawnFlags flags, char **output) {
    int status = 0;
    GError *error = NULL;
    // Every descriptor of ours is harmless to a child, and leaving them open lets GLib spawn without forking.
    if (!g_spawn_sync(NULL, (char **)arguments, NULL, flags | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, output, NULL,
                      &status, &error)) {
        fatal("%s: cannot run it: %s", arguments[0], error->message);
    }
    return g_spawn_check_wait_status(status, NULL);
}

bool tool_run(const char *const *arguments) {
    return run(arguments, G_SPAWN_DEFAULT, NULL);
}

bool tool_run_quietly(const char *const *arguments) {
    return run(arguments, G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL);
}

char *tool_ask(const char *const *arguments) {
    char *output = NULL;
    if (!run(arguments, G_SPAWN_DEFAULT, &output)) {
        fatal("%s failed", arguments[0]);
    }
    return g_strchomp(output);
}
