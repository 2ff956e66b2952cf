// Anybody can write to /tmp, so this opens the user's folder once, checks it, and works only through its descriptor.
#include "diagnostics/perf_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/signals.h"

static int folder;
static char name[16];
static pid_t maker; // 0 while there is no file; a forked child must leave its parent's alone

void perf_file_remove(void) {
    if (maker && maker == getpid()) {
        unlinkat(folder, name, 0);
    }
}

// These three return what is wrong, or NULL.
static const char *open_folder(const char *path) {
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
        return strerror(errno);
    }
    int opened = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (opened < 0 || fstat(opened, &status) != 0) {
        return errno == ENOTDIR || errno == ELOOP ? "it is a symbolic link or a file" : strerror(errno);
    }
    folder = opened;
    bool is_private = status.st_uid == geteuid() && !(status.st_mode & (S_IWGRP | S_IWOTH));
    return is_private ? NULL : "another user can write to it";
}

// A process in another container can have the same number. It then holds a lock on its file, as HotSpot does too.
static const char *remove_stale_file(void) {
    int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    bool is_in_use = file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!is_in_use) {
        unlinkat(folder, name, 0);
    }
    if (file >= 0) {
        close(file);
    }
    return is_in_use ? "another process with the same number has a file there" : NULL;
}

static const char *map_file(size_t size, void **memory) {
    int file = openat(folder, name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return strerror(errno);
    }
    maker = getpid();
    // The mapping keeps the lock. Without its blocks, a store to the file could fault on a full disk.
    flock(file, LOCK_EX);
    int error = posix_fallocate(file, 0, (off_t)size);
    *memory = error ? MAP_FAILED : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    const char *problem = *memory == MAP_FAILED ? strerror(error ? error : errno) : NULL;
    close(file);
    return problem;
}

void *perf_file_create(size_t size) {
    char path[PATH_MAX];
    const struct passwd *user = getpwuid(geteuid());
    (void)snprintf(name, sizeof name, "%u", geteuid());
    (void)snprintf(path, sizeof path, "/tmp/hsperfdata_%s", user ? user->pw_name : name);
    (void)snprintf(name, sizeof name, "%d", getpid());
    void *memory = NULL;
    const char *problem = open_folder(path);
    problem = problem ? problem : remove_stale_file();
    problem = problem ? problem : map_file(size, &memory);
    if (problem) {
        perf_file_remove();
        maker = 0;
        (void)fprintf(stderr, "jvmc: warning: -XX:+UsePerfData is ignored: %s: %s\n", path, problem);
        return NULL;
    }
    (void)atexit(perf_file_remove);
    signals_before_exit = perf_file_remove;
    return memory;
}
