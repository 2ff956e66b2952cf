// Explains what is wrong with a class file in the user's terms.
#include "driver/class_input.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"

enum { MAJOR_OFFSET = 6, VERSION_END = 8 };

static const uint8_t magic[] = {0xca, 0xfe, 0xba, 0xbe};

static Arena arena;

const ClassFile *class_input_parse(const Jdk *jdk, GBytes *contents, const char *description) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    if (size == 0) {
        fatal("%s: is empty, so it is not a class file", description);
    }
    if (memcmp(bytes, magic, MIN(size, sizeof magic)) != 0) {
        fatal("%s: is not a class file", description);
    }
    if (size < VERSION_END) {
        fatal("%s: is truncated", description);
    }
    unsigned major = (unsigned)bytes[MAJOR_OFFSET] << 8 | bytes[MAJOR_OFFSET + 1];
    if (major > jdk->class_file_version) {
        fatal("%s: is for Java %u (class file version %u), too new for the JDK, which is %u; pass --jdk, or compile it "
              "with --release %u",
              description, jdk_release_of(major), major, jdk_release_of(jdk->class_file_version),
              jdk_release_of(jdk->class_file_version));
    }
    Failure failure;
    const ClassFile *file = class_file_parse(&arena, bytes, size, jdk->class_file_version, &failure);
    if (!file) {
        if (strstr(failure.error, "UnsupportedClassVersion")) {
            fatal("%s: %s", description, failure.message);
        }
        bool truncated = g_str_has_prefix(failure.message, "Truncated class file");
        fatal("%s: %s%s", description,
              truncated ? "is truncated" : "is not a valid class file: ", truncated ? "" : failure.message);
    }
    return file;
}

bool class_input_declares_main(const ClassFile *file) {
    for (const MemberInfo *method = file->methods; method < file->methods + file->method_count; method++) {
        bool has_form =
            strcmp(method->descriptor, "([Ljava/lang/String;)V") == 0 || strcmp(method->descriptor, "()V") == 0;
        if (has_form && strcmp(method->name, "main") == 0) {
            return true;
        }
    }
    return false;
}

static gboolean is_named(const void *file, const void *name) {
    return g_strcmp0(((const ClassFile *)file)->name, name) == 0;
}

static bool has_main(const GPtrArray *files, const ClassFile *file) {
    // The count bounds a circular hierarchy.
    for (guint i = 0, index = 0; i < files->len && !class_input_declares_main(file); i++) {
        if (g_ptr_array_find_with_equal_func((GPtrArray *)files, file->super_name, is_named, &index)) {
            file = files->pdata[index];
        }
    }
    return class_input_declares_main(file);
}

const ClassFile *class_input_choose_main(const GPtrArray *files) {
    if (has_main(files, files->pdata[0])) {
        return files->pdata[0];
    }
    const ClassFile *chosen = NULL;
    for (guint i = 1; i < files->len; i++) {
        const ClassFile *file = files->pdata[i];
        if (!class_input_declares_main(file)) {
            continue;
        }
        if (chosen) {
            fatal("%s and %s both have a main method; name the program's file first",
                  g_strdelimit(g_strdup(chosen->name), "/", '.'), g_strdelimit(g_strdup(file->name), "/", '.'));
        }
        chosen = file;
    }
    return chosen ? chosen : files->pdata[0];
}

static char *strip_package(const char *folder, const char *package) {
    if (strcmp(folder, package) == 0) {
        return g_strdup(".");
    }
    g_autofree char *suffix = g_strconcat("/", package, NULL);
    return g_str_has_suffix(folder, suffix) ? g_strndup(folder, MAX(strlen(folder) - strlen(suffix), 1)) : NULL;
}

char *class_input_root(const char *folder, const char *package) {
    if (!*package) {
        return g_strdup(folder);
    }
    char *root = strip_package(folder, package);
    g_autofree char *real_folder = root ? NULL : realpath(folder, NULL);
    return real_folder ? strip_package(real_folder, package) : root;
}

char *class_input_root_of_file(const char *path, const char *class_name) {
    const char *slash = strrchr(class_name, '/');
    g_autofree char *package = g_strndup(class_name, slash ? (size_t)(slash - class_name) : 0);
    g_autofree char *expected_name = g_strconcat(slash ? slash + 1 : class_name, ".class", NULL);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    char *root = strcmp(name, expected_name) == 0 ? class_input_root(folder, package) : NULL;
    if (!root) {
        fatal("%s: holds the class %s, so its path must end in %s.class", path,
              g_strdelimit(g_strdup(class_name), "/", '.'), class_name);
    }
    return root;
}
