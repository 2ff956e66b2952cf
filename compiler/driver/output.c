// Guards and replaces the output file.
#include "driver/output.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/fatal.h"
#include "host/scratch.h"

static bool is_same_file(const struct stat *status, const char *path) {
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == status->st_dev && other.st_ino == status->st_ino;
}

static bool is_under(const char *path, const char *folder) {
    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    return real_path && real_folder && g_str_has_prefix(real_path, real_folder) &&
           real_path[strlen(real_folder)] == '/';
}

// Whether -lNAME may find the file.
static bool is_named_library(const char *path, const GPtrArray *link_inputs) {
    g_autofree char *name = g_path_get_basename(path);
    bool is_named = false;
    bool is_searched = false;
    for (unsigned i = 0; i < link_inputs->len; i++) {
        const char *word = link_inputs->pdata[i];
        if (g_str_has_prefix(word, "-l")) {
            g_autofree char *archive = g_strconcat("lib", word + 2, ".a", NULL);
            g_autofree char *shared = g_strconcat("lib", word + 2, ".so", NULL);
            is_named |= strcmp(name, archive) == 0 || strcmp(name, shared) == 0 ||
                        (word[2] == ':' && strcmp(name, word + 3) == 0);
        }
        is_searched |= g_str_has_prefix(word, "-L") && is_under(path, word + 2);
    }
    return is_named && is_searched;
}

static bool is_input(const CommandLine *command_line, const Jdk *jdk, const char *path, const struct stat *status) {
    // Any such file may be an input that javac or the class path reaches later.
    bool found = g_regex_match_simple("\\.(class|jar|java)$", path, G_REGEX_RAW, 0);
    for (unsigned i = 0; i < command_line->files->len; i++) {
        found |= is_same_file(status, command_line->files->pdata[i]);
    }
    return found || is_same_file(status, "/proc/self/exe") || is_under(path, jdk->home) ||
           is_named_library(path, command_line->link_inputs);
}

// Tells whether the file was a resource of a folder that the user named.
static bool leave_off_class_path(const ClassPath *class_path, const struct stat *status) {
    bool was_named = false;
    for (unsigned i = 0; i < class_path->entries->len; i++) {
        const Container *entry = class_path->entries->pdata[i];
        GHashTableIter iterator;
        g_hash_table_iter_init(&iterator, entry->members);
        for (void *value = NULL; !entry->zip && g_hash_table_iter_next(&iterator, NULL, &value);) {
            const Member *member = value;
            if (member->path && is_same_file(status, member->path)) {
                was_named |= !entry->implied;
                g_hash_table_iter_remove(&iterator);
            }
        }
    }
    return was_named;
}

// A link such as /dev/stdout leads to a regular file when the shell redirects it, and must not be replaced.
static bool is_standard_output(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 || (g_file_test(path, G_FILE_TEST_IS_SYMLINK) && fstat(STDOUT_FILENO, &status) == 0 &&
                                      is_same_file(&status, path));
}

// Whether the output is written into what is there, such as /dev/null or a pipe.
static bool is_stream(const char *path) {
    struct stat status;
    return is_standard_output(path) ||
           (stat(path, &status) == 0 && (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode)));
}

// An executable of jvmc's is never on the class path, but its other outputs cannot be told from resources.
static void check(const CommandLine *command_line, const Loading *loading, const char *path, bool is_executable) {
    if (is_stream(path)) {
        return;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *inside = g_strconcat(folder, "/.", NULL);
    if (access(inside, W_OK) != 0) {
        fatal("%s: cannot write in %s: %s", path, folder, strerror(errno));
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno == ENAMETOOLONG) {
            fatal("%s: %s", path, strerror(errno));
        }
        return;
    }
    if (!S_ISREG(status.st_mode)) {
        fatal("%s: is %s; name another output with -o", path,
              S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
    }
    bool is_resource = leave_off_class_path(loading->class_path, &status) && is_executable && status.st_size > 0;
    if (is_resource || is_input(command_line, loading->jdk, path, &status)) {
        fatal("%s: the output would overwrite an input; name another with -o", path);
    }
}

static char *resolve(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *name = g_path_get_basename(path);
    return g_build_filename(real_folder, name, NULL);
}

void output_check(const CommandLine *command_line, const Loading *loading) {
    const Program *program = &command_line->program;
    check(command_line, loading, command_line->output, !program->emit && !program->target->bare_metal);
    if (program->report) {
        check(command_line, loading, program->report, false);
        g_autofree char *output = resolve(command_line->output);
        g_autofree char *report = resolve(program->report);
        if (strcmp(output, report) == 0 && !is_stream(program->report)) {
            fatal("%s: cannot be both the output and the report", program->report);
        }
    }
}

const char *output_stage(const char *path) {
    g_autofree char *parent = is_stream(path) ? g_strdup(g_get_tmp_dir()) : g_path_get_dirname(path);
    const char *folder = scratch_make_folder(parent);
    if (!folder) {
        fatal("%s: cannot write in %s: %s", path, parent, strerror(errno));
    }
    return g_build_filename(folder, "executable", NULL);
}

static bool pour(const char *staged, const char *path) {
    g_autoptr(GBytes) contents = container_read_file(staged);
    size_t size = 0;
    const void *bytes = g_bytes_get_data(contents, &size);
    FILE *stream = is_standard_output(path) ? stdout : fopen(path, "we");
    return stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0;
}

void output_publish(const char *staged, const char *path) {
    if (is_stream(path) ? !pour(staged, path) : rename(staged, path) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
}
