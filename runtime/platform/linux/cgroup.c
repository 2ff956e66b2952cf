// Reads the memory limit from the control group file systems.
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

static uint64_t read_limit(const char *path) {
    char text[32];
    if (!read_text(path, text, sizeof text)) {
        return UINT64_MAX;
    }
    char *end = NULL;
    uint64_t limit = strtoull(text, &end, 10);
    return end == text ? UINT64_MAX : limit; // version 2 spells no limit "max"
}

// Ancestors limit a group too, and a container sees its own group as the root of the hierarchy. Overwrites `group`.
static uint64_t least_limit(const char *mount, const char *hierarchy, char *group, const char *file) {
    uint64_t least = UINT64_MAX;
    for (;;) {
        char path[PATH_MAX];
        (void)snprintf(path, sizeof path, "%s%s%s/%s", mount, hierarchy, group, file);
        uint64_t limit = read_limit(path);
        least = limit < least ? limit : least;
        char *slash = strrchr(group, '/');
        if (!slash) {
            return least;
        }
        *slash = '\0';
    }
}

uint64_t cgroup_memory_limit(const char *membership, const char *mount) {
    static const char version_1[] = ":memory:";
    static const char version_2[] = "0::";
    char text[4096];
    if (!read_text(membership, text, sizeof text)) {
        return UINT64_MAX;
    }
    char *unified = NULL;
    char *rest = text;
    for (char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        char *controller = strstr(line, version_1);
        if (controller) {
            return least_limit(mount, "/memory", controller + strlen(version_1), "memory.limit_in_bytes");
        }
        if (strncmp(line, version_2, strlen(version_2)) == 0) {
            unified = line + strlen(version_2);
        }
    }
    return unified ? least_limit(mount, "", unified, "memory.max") : UINT64_MAX;
}
