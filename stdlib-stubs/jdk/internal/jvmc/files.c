// Sends each file operation to the machine's file system or to the embedded one.
#include "jdk/internal/jvmc/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "jdk/internal/jvmc/embedded_files.h"

// Exactly one of `stream` and `listing` is set.
struct Directory {
    DIR *stream;
    FILE *listing;
    char *name;
    size_t name_capacity;
};

void files_raise_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int files_open(const char *path, int flags, mode_t mode) {
    return embedded_files_cover(path) ? embedded_files_open(path, flags) : open(path, flags, mode);
}

int files_stat(const char *path, struct stat *status) {
    return embedded_files_cover(path) ? embedded_files_stat(path, status) : stat(path, status);
}

int files_access(const char *path, int mode) {
    if (!embedded_files_cover(path)) {
        return access(path, mode);
    }
    struct stat status;
    if (embedded_files_stat(path, &status) != 0) {
        return -1;
    }
    if ((mode & W_OK) || ((mode & X_OK) && !S_ISDIR(status.st_mode))) {
        errno = mode & W_OK ? EROFS : EACCES;
        return -1;
    }
    return 0;
}

char *files_realpath(const char *path) {
    if (!embedded_files_cover(path)) {
        return realpath(path, NULL);
    }
    char *result = files_access(path, F_OK) == 0 ? strdup(path) : NULL;
    if (result != NULL) {
        files_collapse(result);
    }
    return result;
}

void files_collapse(char *path) {
    char *end = path;
    const char *next = path;
    while (*(next += strspn(next, "/")) != '\0') {
        size_t length = strcspn(next, "/");
        if (length == 2 && next[0] == '.' && next[1] == '.') {
            char *slash = memrchr(path, '/', (size_t)(end - path));
            end = slash != NULL ? slash : path;
        } else if (length != 1 || next[0] != '.') {
            *end++ = '/';
            memmove(end, next, length);
            end += length;
        }
        next += length;
    }
    if (end == path) {
        *end++ = '/';
    }
    *end = '\0';
}

Directory *files_adopt_directory(int descriptor) {
    Directory *directory = calloc(1, sizeof *directory);
    if (directory == NULL) {
        return NULL;
    }
    directory->stream = fdopendir(descriptor);
    if (directory->stream == NULL && errno == ENOTDIR && embedded_files_is_listing(descriptor)) {
        directory->listing = fdopen(descriptor, "r");
    }
    if (directory->stream == NULL && directory->listing == NULL) {
        free(directory);
        return NULL;
    }
    return directory;
}

Directory *files_open_directory(const char *path) {
    int descriptor = files_open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (descriptor < 0) {
        return NULL;
    }
    Directory *directory = files_adopt_directory(descriptor);
    if (directory == NULL) {
        int error = errno;
        close(descriptor);
        errno = error;
    }
    return directory;
}

const char *files_read_directory(Directory *directory) {
    errno = 0;
    if (directory->listing != NULL) {
        bool found = getdelim(&directory->name, &directory->name_capacity, '\0', directory->listing) > 0;
        return found ? directory->name : NULL;
    }
    const struct dirent *entry = readdir(directory->stream);
    while (entry != NULL && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)) {
        entry = readdir(directory->stream);
    }
    return entry != NULL ? entry->d_name : NULL;
}

int files_close_directory(Directory *directory) {
    int result = directory->listing != NULL ? fclose(directory->listing) : closedir(directory->stream);
    free(directory->name);
    free(directory);
    return result;
}
