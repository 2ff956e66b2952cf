// Starts child processes for java.lang.ProcessImpl, with no helper program.
//
// A child reports a failure to start through a pipe. posix_spawn reports it through shared memory, and so not at all
// where that is emulated by a fork, as under QEMU.
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/arena.h"
#include "jdk/internal/jvmc/native_support.h"

enum { STREAM_COUNT = 3, REPORT = STREAM_COUNT, CHILD_STACK_SIZE = 64 << 10, STACK_ALIGNMENT = 16 };

typedef struct Launch {
    Arena arena;
    char **words; // the program, its arguments and NULL
    char **environment;
    const char *folder; // or NULL
    bool merge_errors;
    int child_ends[STREAM_COUNT];  // -1 until its pipe is made, for a stream that needs one
    int parent_ends[STREAM_COUNT]; // -1 for a stream that has no pipe
    int report;                    // where the child writes the number of its error
    sigset_t signals;              // that the parent had blocked
} Launch;

static char *copy_bytes(Arena *arena, Object *array) {
    return array ? arena_copy(arena, array_elements(array), (size_t)array_length(array)) : NULL;
}

// Splits `count` strings that each end in a zero byte into a list that ends in NULL and has a free place in front.
static char **split_block(Arena *arena, Object *block, int32_t count) {
    char **list = ARENA_NEW(arena, char *, (size_t)count + 2) + 1;
    char *text = count > 0 ? copy_bytes(arena, block) : NULL;
    for (int32_t i = 0; text && i < count; i++) {
        list[i] = text;
        text += strlen(text) + 1;
    }
    return list;
}

// This and `spawn` return 0 or an error's number.
static int make_pipes(Launch *launch) {
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        if (launch->child_ends[stream] != -1) {
            continue;
        }
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            return errno;
        }
        launch->child_ends[stream] = ends[stream != STDIN_FILENO];
        launch->parent_ends[stream] = ends[stream == STDIN_FILENO];
    }
    return 0;
}

static bool prepare_child(Launch *launch) {
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        bool merged = stream == STDERR_FILENO && launch->merge_errors;
        if (dup2(merged ? STDOUT_FILENO : launch->child_ends[stream], stream) < 0) {
            return false;
        }
    }
    if (launch->report != REPORT && dup3(launch->report, REPORT, O_CLOEXEC) < 0) {
        return false;
    }
    launch->report = REPORT;
    closefrom(REPORT + 1);
    return !launch->folder || chdir(launch->folder) == 0;
}

// It shares the parent's memory until it executes the program, so none of the parent's handlers may run in it.
static int run_child(void *context) {
    Launch *launch = context;
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            (void)signal(number, SIG_DFL);
        }
    }
    sigprocmask(SIG_SETMASK, &launch->signals, NULL);
    if (prepare_child(launch)) {
        execvpe(launch->words[0], launch->words, launch->environment);
    }
    int error = errno;
    return write(launch->report, &error, sizeof error) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

// execvpe copies the list of words onto the stack to run a script that has no first line.
static char *new_child_stack(Launch *launch) {
    size_t size = CHILD_STACK_SIZE;
    for (char **word = launch->words; *word; word++) {
        size += sizeof *word;
    }
    char *top = (char *)arena_allocate(&launch->arena, size) + size;
    return top - (uintptr_t)top % STACK_ALIGNMENT;
}

static int spawn(Launch *launch, pid_t *child) {
    int error = make_pipes(launch);
    int report[2];
    if (error || pipe2(report, O_CLOEXEC) != 0) {
        return error ? error : errno;
    }
    launch->report = report[1];
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &launch->signals);
    *child = clone(run_child, new_child_stack(launch), CLONE_VM | CLONE_VFORK | SIGCHLD, launch);
    error = *child < 0 ? errno : 0;
    close(report[1]);
    if (!error && read(report[0], &error, sizeof error) > 0) {
        waitpid(*child, NULL, 0);
    }
    close(report[0]);
    pthread_sigmask(SIG_SETMASK, &launch->signals, NULL);
    return error;
}

static void close_pipes(const Launch *launch, bool parent_ends_too) {
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        if (launch->parent_ends[stream] == -1) {
            continue;
        }
        close(launch->child_ends[stream]);
        if (parent_ends_too) {
            close(launch->parent_ends[stream]);
        }
    }
}

EMPTY_NATIVE(process_init, "java/lang/ProcessImpl", "init", "()V")

NATIVE(process_fork_and_exec, "java/lang/ProcessImpl", "forkAndExec", "(I[B[B[BI[BI[B[IZ)I") {
    enum { PROGRAM = 3, WORDS, WORD_COUNT, VARIABLES, VARIABLE_COUNT, FOLDER, DESCRIPTORS, MERGE_ERRORS };
    Launch launch = {.merge_errors = arguments[MERGE_ERRORS].i, .parent_ends = {-1, -1, -1}};
    Arena *arena = &launch.arena;
    launch.words = split_block(arena, arguments[WORDS].ref, arguments[WORD_COUNT].i) - 1;
    launch.words[0] = copy_bytes(arena, arguments[PROGRAM].ref);
    Object *variables = arguments[VARIABLES].ref;
    launch.environment = variables ? split_block(arena, variables, arguments[VARIABLE_COUNT].i) : environ;
    launch.folder = copy_bytes(arena, arguments[FOLDER].ref);
    memcpy(launch.child_ends, array_elements(arguments[DESCRIPTORS].ref), sizeof launch.child_ends);

    pid_t child = -1;
    int error = BLOCKING(spawn(&launch, &child));
    close_pipes(&launch, error != 0);
    arena_free(arena);
    if (error) {
        throw_new("java/io/IOException", "error=%d, %s", error, strerror(error));
        return void_value();
    }
    memcpy(array_elements(arguments[DESCRIPTORS].ref), launch.parent_ends, sizeof launch.parent_ends);
    return int_value(child);
}
