// Starts child processes for java.lang.ProcessImpl, with posix_spawn and no helper program.
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/arena.h"
#include "jdk/internal/jvmc/native_support.h"

enum { STREAM_COUNT = 3 };

typedef struct Launch {
    Arena arena;
    char **words; // the program, its arguments and NULL; words[-1] is free
    char **environment;
    const char *folder; // or NULL
    bool merge_errors;
    int child_ends[STREAM_COUNT];  // -1 until its pipe is made, for a stream that needs one
    int parent_ends[STREAM_COUNT]; // -1 for a stream that has no pipe
} Launch;

static char *copy_bytes(Arena *arena, Object *array) {
    return array ? arena_copy(arena, array_elements(array), (size_t)array_length(array)) : NULL;
}

// Splits `count` strings that each end in a zero byte into a list that ends in NULL and has two free places in front.
static char **split_block(Arena *arena, Object *block, int32_t count) {
    char **list = ARENA_NEW(arena, char *, (size_t)count + 3) + 2;
    char *text = count > 0 ? copy_bytes(arena, block) : NULL;
    for (int32_t i = 0; text && i < count; i++) {
        list[i] = text;
        text += strlen(text) + 1;
    }
    return list;
}

// This and the next two return 0 or an error's number.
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

// An executable file that the kernel cannot run is a script for the shell.
static int spawn_script(Launch *launch, const posix_spawn_file_actions_t *actions, pid_t *child) {
    char **words = launch->words;
    const char *path = getenv("PATH");
    char *folders = arena_format(&launch->arena, "%s", path ? path : "/bin:/usr/bin");
    while (folders && !strchr(words[0], '/')) {
        char *candidate = arena_format(&launch->arena, "%s/%s", strsep(&folders, ":"), words[0]);
        if (access(candidate, X_OK) == 0) {
            words[0] = candidate;
        }
    }
    words[-1] = (char[]){"/bin/sh"};
    return posix_spawn(child, words[-1], actions, NULL, words - 1, launch->environment);
}

static int spawn(Launch *launch, pid_t *child) {
    int error = make_pipes(launch);
    if (error) {
        return error;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; !error && stream < STREAM_COUNT; stream++) {
        bool merged = stream == STDERR_FILENO && launch->merge_errors;
        error = posix_spawn_file_actions_adddup2(&actions, merged ? STDOUT_FILENO : launch->child_ends[stream], stream);
    }
    if (!error && launch->folder) {
        error = posix_spawn_file_actions_addchdir_np(&actions, launch->folder);
    }
    error = error ? error : posix_spawn_file_actions_addclosefrom_np(&actions, STREAM_COUNT);
    error = error ? error : posix_spawnp(child, launch->words[0], &actions, NULL, launch->words, launch->environment);
    if (error == ENOEXEC) {
        error = spawn_script(launch, &actions, child);
    }
    posix_spawn_file_actions_destroy(&actions);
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
