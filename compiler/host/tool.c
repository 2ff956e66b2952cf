// What a tool prints is collected in memory files, so that it cannot mix with the line of progress.
#include "host/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/fatal.h"
#include "host/progress.h"

const char tool_clang[] = JVMC_LLVM_TOOLS "/clang";

static const char *temporary_folder;
static GMutex lock;
static GPid running; // also names its process group

void tool_set_temporary_folder(const char *folder) {
    temporary_folder = folder;
}

// LLVM's tools fill in each % of a path that they write to. The JDK's split paths at colons, and take only UTF-8.
const char *tool_path_of_folder(const char *folder) {
    bool is_plain = !strpbrk(folder, "%:") && g_utf8_validate(folder, -1, NULL);
    int inherited = is_plain ? -1 : open(folder, O_RDONLY | O_DIRECTORY);
    return inherited < 0 ? folder : g_strdup_printf("/proc/self/fd/%d", inherited);
}

static char **make_environment(void) {
    static const char *const inherited[] = {"PATH", "LD_LIBRARY_PATH"};
    char **environment = g_environ_setenv(NULL, "LC_ALL", "C.UTF-8", TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++) {
        const char *value = g_getenv(inherited[i]);
        environment = value ? g_environ_setenv(environment, inherited[i], value, TRUE) : environment;
    }
    return temporary_folder ? g_environ_setenv(environment, "TMPDIR", temporary_folder, TRUE) : environment;
}

static void show(const char *const *arguments) {
    g_autoptr(GString) line = g_string_new("running");
    for (; *arguments; arguments++) {
        bool is_plain = g_regex_match_simple("\\A[-+=/.,:@\\w]+\\z", *arguments, G_REGEX_RAW, 0);
        g_autofree char *word = is_plain ? g_strdup(*arguments) : g_shell_quote(*arguments);
        g_string_append_printf(line, " %s", word);
    }
    progress_note("%s", line->str);
}

// The tool leads a process group, so that its own children can be killed with it.
static void start(const char *const *arguments, int output, int errors) {
    g_auto(GStrv) environment = make_environment();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    g_mutex_lock(&lock);
    int error = posix_spawn(&running, arguments[0], &actions, &attributes, (char *const *)arguments, environment);
    g_mutex_unlock(&lock);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error) {
        fatal("%s: cannot run it: %s", arguments[0], strerror(error));
    }
}

// Until the tool is reaped, its id cannot pass to another process, so it is reaped under the lock.
static int await(void) {
    siginfo_t ending;
    while (waitid(P_PID, (id_t)running, &ending, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
        // A handler interrupted the wait.
    }
    int status = -1;
    g_mutex_lock(&lock);
    waitpid(running, &status, 0);
    running = 0;
    g_mutex_unlock(&lock);
    return status;
}

static int open_capture(void) {
    int file = memfd_create("jvmc", MFD_CLOEXEC);
    if (file < 0) {
        fatal("cannot run a tool: %s", strerror(errno));
    }
    return file;
}

static char *close_capture(int file) {
    off_t size = lseek(file, 0, SEEK_END);
    char *text = g_malloc((size_t)size + 1);
    ssize_t length = pread(file, text, (size_t)size, 0);
    text[MAX(length, 0)] = '\0';
    close(file);
    return text;
}

// Unless `answer` takes the tool's standard output, that counts among its messages.
static bool run(const char *const *arguments, bool is_quiet, char **answer) {
    show(arguments);
    int errors = open_capture();
    int output = answer ? open_capture() : errors;
    start(arguments, output, errors);
    int status = await();
    if (answer) {
        *answer = close_capture(output);
    }
    g_autofree char *messages = close_capture(errors);
    fputs(is_quiet ? "" : messages, stderr);
    if (WIFSIGNALED(status)) {
        fatal("%s: was ended by a signal: %s", arguments[0], strsignal(WTERMSIG(status)));
    }
    return status == 0;
}

bool tool_run(const char *const *arguments) {
    return run(arguments, false, NULL);
}

bool tool_run_quietly(const char *const *arguments) {
    return run(arguments, true, NULL);
}

char *tool_ask(const char *const *arguments) {
    char *answer = NULL;
    if (!run(arguments, false, &answer)) {
        fatal("%s failed", arguments[0]);
    }
    return g_strchomp(answer);
}

bool tool_capture(const char *const *arguments, char **output) {
    return run(arguments, true, output);
}

void tool_abandon(void) {
    g_mutex_lock(&lock);
    if (running) {
        kill(-running, SIGKILL);
        waitpid(running, NULL, 0);
    }
}
