// Guards and replaces the output file.
#include "driver/output.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/fatal.h"
#include "driver/scratch.h"

static bool is_same_file(const struct stat *status, const char *path) {
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == status->st_dev && other.st_ino == status->st_ino;
}

void output_check(const char *path, const GPtrArray *inputs) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *inside = g_strconcat(folder, "/.", NULL);
    if (access(inside, W_OK) != 0) {
        fatal("%s: cannot write in %s: %s", path, folder, strerror(errno));
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        return;
    }
    if (!S_ISREG(status.st_mode)) {
        fatal("%s: is %s; name another output with -o", path,
              S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
    }
    // Any such file may be an input that javac or the class path reaches later.
    bool is_input = g_regex_match_simple("\\.(class|jar|java)$", path, G_REGEX_RAW, 0);
    for (unsigned i = 0; i < inputs->len; i++) {
        is_input |= is_same_file(&status, inputs->pdata[i]);
    }
    if (is_input) {
        fatal("%s: the output would overwrite an input; name another with -o", path);
    }
}

const char *output_stage(const char *path) {
    g_autofree char *parent = g_path_get_dirname(path);
    const char *folder = scratch_make_folder(parent);
    if (!folder) {
        fatal("%s: cannot write in %s: %s", path, parent, strerror(errno));
    }
    return g_build_filename(folder, "executable", NULL);
}

void output_publish(const char *staged, const char *path) {
    if (rename(staged, path) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
}
