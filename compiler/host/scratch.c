// Removes the temporary folders at exit. For a signal a thread does it, since a handler may call so little.
#include "host/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <glib.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/progress.h"
#include "host/tool.h"

enum { OPEN_FOLDER_LIMIT = 16, REMOVAL_ATTEMPTS = 8 };

static GMutex lock;
static GPtrArray *folders;
static sem_t interrupted;
static volatile sig_atomic_t caught_signal;

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
                        G_GNUC_UNUSED struct FTW *position) {
    remove(path);
    return 0;
}

static void remove_folders(void) {
    g_mutex_lock(&lock);
    for (unsigned i = 0; i < folders->len; i++) {
        // Other threads may still be writing to the folder, so go on until it is gone.
        for (unsigned attempt = 0; attempt < REMOVAL_ATTEMPTS; attempt++) {
            if (nftw(folders->pdata[i], remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS) != 0) {
                break;
            }
        }
    }
    g_mutex_unlock(&lock);
}

static void on_signal(int number) {
    caught_signal = number;
    sem_post(&interrupted);
}

static void *await_signal(G_GNUC_UNUSED void *unused) {
    while (sem_wait(&interrupted) != 0) {
        // A handler interrupted the wait.
    }
    // The other threads will fail once their files are gone. Holding the stream stops them before they say so.
    flockfile(stderr);
    progress_stop_drawing();
    tool_abandon();
    remove_folders();
    signal(caught_signal, SIG_DFL);
    raise(caught_signal);
    return NULL;
}

static void arrange_removal(void) {
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
    folders = g_ptr_array_new();
    atexit(remove_folders);
    atexit(progress_stop_drawing);
    signal(SIGXFSZ, SIG_IGN); // a write past the user's limit then fails as on a full disk
    signal(SIGCHLD, SIG_DFL); // if it were ignored, a tool's status would be lost
    sem_init(&interrupted, 0, 0);
    g_thread_unref(g_thread_new("scratch", await_signal, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction previous;
        if (sigaction(signals[i], NULL, &previous) == 0 && previous.sa_handler != SIG_IGN) {
            sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
        }
    }
}

const char *scratch_make_folder(const char *parent) {
    if (!folders) {
        arrange_removal();
    }
    // A relative path starts with ./ so that no tool takes it for an option.
    g_autofree char *pattern =
        g_build_filename(g_path_is_absolute(parent) ? "/" : ".", parent, SCRATCH_PREFIX "XXXXXX", NULL);
    g_mutex_lock(&lock);
    char *path = g_mkdtemp(pattern) ? g_steal_pointer(&pattern) : NULL;
    int error = errno;
    if (path) {
        g_ptr_array_add(folders, path);
    }
    g_mutex_unlock(&lock);
    errno = error;
    return path ? tool_path_of_folder(path) : NULL;
}
