// Reads limits from the control group file systems.
#include "platform/linux/cgroup.h"

#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_text(const char *path, char *text, size_t capacity) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    ssize_t length = read(file, text, capacity - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

// Reads one of the numbers in a file. Version 2 spells no limit "max", and version 1 spells it -1.
static uint64_t read_number(const char *folder, const char *file, bool second) {
    char path[PATH_MAX];
    char text[48];
    if (snprintf(path, sizeof path, "%s/%s", folder, file) >= PATH_MAX || !read_text(path, text, sizeof text)) {
        return UINT64_MAX;
    }
    const char *start = second ? strchrnul(text, ' ') : text;
    char *end = NULL;
    uint64_t number = strtoull(start, &end, 10);
    return end == start ? UINT64_MAX : number;
}

typedef uint64_t LimitReader(const char *folder, bool is_version_1);

static uint64_t read_memory(const char *folder, bool is_version_1) {
    return read_number(folder, is_version_1 ? "memory.limit_in_bytes" : "memory.max", false);
}

static uint64_t read_processors(const char *folder, bool is_version_1) {
    uint64_t quota = read_number(folder, is_version_1 ? "cpu.cfs_quota_us" : "cpu.max", false);
    if (quota == UINT64_MAX) {
        return quota;
    }
    uint64_t period = read_number(folder, is_version_1 ? "cpu.cfs_period_us" : "cpu.max", !is_version_1);
    return period == 0 || period == UINT64_MAX ? UINT64_MAX : (quota + period - 1) / period;
}

// Ancestors limit a group too, and a container sees its own group as the root of the hierarchy. Overwrites `group`.
static uint64_t least_limit(const char *mount, const char *hierarchy, char *group, LimitReader *read_limit) {
    uint64_t least = UINT64_MAX;
    for (;;) {
        char folder[PATH_MAX];
        (void)snprintf(folder, sizeof folder, "%s/%s%s", mount, hierarchy, group);
        uint64_t limit = read_limit(folder, *hierarchy != '\0');
        least = limit < least ? limit : least;
        char *slash = strrchr(group, '/');
        if (!slash) {
            return least;
        }
        *slash = '\0';
    }
}

// A line is "NUMBER:CONTROLLERS:GROUP". That of version 2 has no controllers.
static uint64_t find_limit(const char *membership, const char *mount, const char *controller, LimitReader *read_limit) {
    char text[4096];
    if (!read_text(membership, text, sizeof text)) {
        return UINT64_MAX;
    }
    char *unified = NULL;
    char *rest = text;
    for (char *group = strsep(&rest, "\n"); group; group = strsep(&rest, "\n")) {
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        unified = group && *controllers == '\0' ? group : unified;
        while (group && controllers) {
            if (strcmp(strsep(&controllers, ","), controller) == 0) {
                return least_limit(mount, controller, group, read_limit);
            }
        }
    }
    return unified ? least_limit(mount, "", unified, read_limit) : UINT64_MAX;
}

uint64_t cgroup_memory_limit(const char *membership, const char *mount) {
    return find_limit(membership, mount, "memory", read_memory);
}

uint64_t cgroup_processor_limit(const char *membership, const char *mount) {
    return find_limit(membership, mount, "cpu", read_processors);
}
