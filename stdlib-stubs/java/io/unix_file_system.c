// The native methods of java.io.UnixFileSystem, which serves java.io.File.
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "jdk/internal/jvmc/files.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"

#define FILE_SYSTEM "java/io/UnixFileSystem"

// The constants of java.io.FileSystem. Its access modes have the values of R_OK, W_OK and X_OK.
enum { ATTRIBUTE_EXISTS = 1, ATTRIBUTE_REGULAR = 2, ATTRIBUTE_DIRECTORY = 4 };
enum { SPACE_TOTAL, SPACE_FREE, SPACE_USABLE };

static char *path_of(Object *file) {
    return platform_text_encode(heap_load(field_slot(file, known_offset(KNOWN_FIELD_FILE_PATH))));
}

static bool status_of(Object *file, struct stat *status) {
    OWNED_TEXT path = path_of(file);
    return path != NULL && RESTARTING(files_stat(path, status)) == 0;
}

static Value change_mode(const Value *file, mode_t added, mode_t removed) {
    OWNED_TEXT path = path_of(file->ref);
    struct stat status;
    return int_value(path != NULL && RESTARTING(files_stat(path, &status)) == 0 &&
                     RESTARTING(chmod(path, (status.st_mode | added) & ~removed)) == 0);
}

// Resolves the longest prefix of an absolute path that exists, and keeps the rest. NULL with errno set on failure.
static char *canonicalize(const char *path) {
    char prefix[PATH_MAX];
    if (snprintf(prefix, sizeof prefix, "%s", path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    OWNED_TEXT resolved = files_realpath(prefix);
    while (resolved == NULL && prefix[0] != '\0') {
        char *slash = strrchr(prefix, '/');
        if (slash == NULL || (errno != ENOENT && errno != ENOTDIR && errno != EACCES)) {
            return NULL;
        }
        *slash = '\0';
        resolved = files_realpath(prefix);
    }
    char *result = NULL;
    if (asprintf(&result, "%s/%s", resolved != NULL ? resolved : "", path + strlen(prefix)) < 0) {
        return NULL;
    }
    files_collapse(result);
    return result;
}

// Returns the names back to back, each with its terminator, or NULL.
static char *read_names(const char *path, size_t *count) {
    Directory *directory = files_open_directory(path);
    if (directory == NULL) {
        return NULL;
    }
    char *names = NULL;
    size_t size = 0;
    FILE *output = open_memstream(&names, &size);
    if (output != NULL) {
        for (const char *name; (name = files_read_directory(directory)) != NULL;) {
            *count += fwrite(name, strlen(name) + 1, 1, output);
        }
        (void)fclose(output);
    }
    files_close_directory(directory);
    return names;
}

NATIVE(file_system_canonicalize, FILE_SYSTEM, "canonicalize0", "(Ljava/lang/String;)Ljava/lang/String;") {
    OWNED_TEXT path = platform_text_encode(arguments[1].ref);
    if (path == NULL) {
        return void_value();
    }
    OWNED_TEXT canonical = BLOCKING(canonicalize(path));
    if (canonical == NULL) {
        check_io(-1);
        return void_value();
    }
    return ref_value(platform_text_decode(canonical));
}

NATIVE(file_system_attributes, FILE_SYSTEM, "getBooleanAttributes0", "(Ljava/io/File;)I") {
    struct stat status;
    if (!status_of(arguments[1].ref, &status)) {
        return int_value(0);
    }
    return int_value(ATTRIBUTE_EXISTS | (S_ISREG(status.st_mode) ? ATTRIBUTE_REGULAR : 0) |
                     (S_ISDIR(status.st_mode) ? ATTRIBUTE_DIRECTORY : 0));
}

NATIVE(file_system_check_access, FILE_SYSTEM, "checkAccess", "(Ljava/io/File;I)Z") {
    OWNED_TEXT path = path_of(arguments[1].ref);
    return int_value(path != NULL && RESTARTING(files_access(path, arguments[2].i)) == 0);
}

NATIVE(file_system_modified, FILE_SYSTEM, "getLastModifiedTime", "(Ljava/io/File;)J") {
    struct stat status;
    if (!status_of(arguments[1].ref, &status)) {
        return long_value(0);
    }
    return long_value(((int64_t)status.st_mtim.tv_sec * 1000) + (status.st_mtim.tv_nsec / 1000000));
}

NATIVE(file_system_length, FILE_SYSTEM, "getLength", "(Ljava/io/File;)J") {
    struct stat status;
    return long_value(status_of(arguments[1].ref, &status) ? status.st_size : 0);
}

NATIVE(file_system_set_permission, FILE_SYSTEM, "setPermission", "(Ljava/io/File;IZZ)Z") {
    mode_t bits = (mode_t)arguments[2].i * (arguments[4].i ? 0100 : 0111);
    return arguments[3].i ? change_mode(&arguments[1], bits, 0) : change_mode(&arguments[1], 0, bits);
}

NATIVE(file_system_set_read_only, FILE_SYSTEM, "setReadOnly", "(Ljava/io/File;)Z") {
    return change_mode(&arguments[1], 0, S_IWUSR | S_IWGRP | S_IWOTH);
}

NATIVE(file_system_create_file, FILE_SYSTEM, "createFileExclusively", "(Ljava/lang/String;)Z") {
    OWNED_TEXT path = platform_text_encode(arguments[1].ref);
    if (path == NULL || strcmp(path, "/") == 0) {
        return int_value(false);
    }
    int number = RESTARTING(files_open(path, O_RDWR | O_CREAT | O_EXCL, 0666));
    if (number >= 0) {
        close(number);
    } else if (errno != EEXIST) {
        check_io(number);
    }
    return int_value(number >= 0);
}

NATIVE(file_system_delete, FILE_SYSTEM, "delete0", "(Ljava/io/File;)Z") {
    OWNED_TEXT path = path_of(arguments[1].ref);
    return int_value(path != NULL && BLOCKING(remove(path)) == 0);
}

NATIVE(file_system_list, FILE_SYSTEM, "list", "(Ljava/io/File;)[Ljava/lang/String;") {
    OWNED_TEXT path = path_of(arguments[1].ref);
    size_t count = 0;
    OWNED_TEXT names = path != NULL ? BLOCKING(read_names(path, &count)) : NULL;
    return ref_value(names != NULL ? native_unpack_strings(names, count) : NULL);
}

NATIVE(file_system_create_directory, FILE_SYSTEM, "createDirectory", "(Ljava/io/File;)Z") {
    OWNED_TEXT path = path_of(arguments[1].ref);
    return int_value(path != NULL && BLOCKING(mkdir(path, 0777)) == 0);
}

NATIVE(file_system_rename, FILE_SYSTEM, "rename0", "(Ljava/io/File;Ljava/io/File;)Z") {
    OWNED_TEXT from = path_of(arguments[1].ref);
    OWNED_TEXT to = from != NULL ? path_of(arguments[2].ref) : NULL;
    return int_value(to != NULL && BLOCKING(rename(from, to)) == 0);
}

NATIVE(file_system_set_modified, FILE_SYSTEM, "setLastModifiedTime", "(Ljava/io/File;J)Z") {
    OWNED_TEXT path = path_of(arguments[1].ref);
    int64_t milliseconds = arguments[2].j;
    struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {milliseconds / 1000, (long)(milliseconds % 1000) * 1000000}};
    return int_value(path != NULL && RESTARTING(utimensat(AT_FDCWD, path, times, 0)) == 0);
}

NATIVE(file_system_space, FILE_SYSTEM, "getSpace", "(Ljava/io/File;I)J") {
    OWNED_TEXT path = path_of(arguments[1].ref);
    struct statvfs status;
    bool known = path != NULL && RESTARTING(statvfs(path, &status)) == 0;
    if (!known) {
        return long_value(0);
    }
    const uint64_t blocks[] = {
        [SPACE_TOTAL] = status.f_blocks, [SPACE_FREE] = status.f_bfree, [SPACE_USABLE] = status.f_bavail};
    return long_value((int64_t)(blocks[arguments[2].i] * status.f_frsize));
}

NATIVE(file_system_name_max, FILE_SYSTEM, "getNameMax0", "(Ljava/lang/String;)J") {
    OWNED_TEXT path = arguments[1].ref != NULL ? platform_text_encode(arguments[1].ref) : NULL;
    long limit = path != NULL ? BLOCKING(pathconf(path, _PC_NAME_MAX)) : -1;
    return long_value(limit < 0 ? NAME_MAX : limit);
}

RENAMED_NATIVE(file_system_check_access, FILE_SYSTEM, "checkAccess0", "(Ljava/io/File;I)Z")
RENAMED_NATIVE(file_system_modified, FILE_SYSTEM, "getLastModifiedTime0", "(Ljava/io/File;)J")
RENAMED_NATIVE(file_system_length, FILE_SYSTEM, "getLength0", "(Ljava/io/File;)J")
RENAMED_NATIVE(file_system_set_permission, FILE_SYSTEM, "setPermission0", "(Ljava/io/File;IZZ)Z")
RENAMED_NATIVE(file_system_set_read_only, FILE_SYSTEM, "setReadOnly0", "(Ljava/io/File;)Z")
RENAMED_NATIVE(file_system_create_file, FILE_SYSTEM, "createFileExclusively0", "(Ljava/lang/String;)Z")
RENAMED_NATIVE(file_system_list, FILE_SYSTEM, "list0", "(Ljava/io/File;)[Ljava/lang/String;")
RENAMED_NATIVE(file_system_create_directory, FILE_SYSTEM, "createDirectory0", "(Ljava/io/File;)Z")
RENAMED_NATIVE(file_system_set_modified, FILE_SYSTEM, "setLastModifiedTime0", "(Ljava/io/File;J)Z")
RENAMED_NATIVE(file_system_space, FILE_SYSTEM, "getSpace0", "(Ljava/io/File;I)J")
