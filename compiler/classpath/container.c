// Keeps the members of a container and reads them on first use.
#include "classpath/container.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/fatal.h"

Container *container_new(VolumeKind kind, const char *name) {
    Container *container = g_new0(Container, 1);
    container->kind = kind;
    container->name = g_strdup(name);
    container->members = g_hash_table_new(g_str_hash, g_str_equal);
    return container;
}

Member *container_add(Container *container, const char *name) {
    char *key = g_strdup(name);
    Member *member = g_new0(Member, 1);
    member->name = key;
    g_hash_table_replace(container->members, key, member);
    return member;
}

Member *container_find(const Container *container, const char *name) {
    return g_hash_table_lookup(container->members, name);
}

Member *container_find_class(const Container *container, const char *class_name) {
    g_autofree char *name = g_strconcat(class_name, ".class", NULL);
    return container_find(container, name);
}

static int compare_members(const void *left, const void *right) {
    return strcmp((*(Member *const *)left)->name, (*(Member *const *)right)->name);
}

GPtrArray *container_list(const Container *container) {
    GPtrArray *list = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, container->members);
    for (void *member = NULL; g_hash_table_iter_next(&iterator, NULL, &member);) {
        g_ptr_array_add(list, member);
    }
    g_ptr_array_sort(list, compare_members);
    return list;
}

GBytes *container_read_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        fatal("%s: is a folder, not a file", path);
    }
    if (status.st_size > INT32_MAX) {
        fatal("%s: is larger than 2 GB, too large for an executable to carry", path);
    }
    char *contents = NULL;
    size_t size = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &contents, &size, &error)) {
        fatal("%s: %s", path, error->message);
    }
    return g_bytes_new_take(contents, size);
}

static GBytes *read_from_jar(const Container *jar, const Member *member) {
    zip_stat_t status;
    zip_file_t *file = zip_fopen_index(jar->zip, member->zip_index, 0);
    if (!file || zip_stat_index(jar->zip, member->zip_index, 0, &status) != 0) {
        fatal("%s: %s: %s", jar->name, member->name, zip_strerror(jar->zip));
    }
    if (status.size > INT32_MAX) {
        fatal("%s: %s: is larger than 2 GB, too large for an executable to carry", jar->name, member->name);
    }
    // Reading on to the end makes libzip check the CRC.
    char *contents = g_malloc(status.size + 1);
    if (zip_fread(file, contents, status.size) != (zip_int64_t)status.size ||
        zip_fread(file, contents + status.size, 1) != 0) {
        bool has_cause = zip_error_code_zip(zip_file_get_error(file)) != ZIP_ER_OK;
        fatal("%s: %s: is damaged: %s", jar->name, member->name, has_cause ? zip_file_strerror(file) : "wrong size");
    }
    zip_fclose(file);
    return g_bytes_new_take(contents, status.size);
}

GBytes *container_read(const Container *container, Member *member) {
    if (member->bytes) {
        return member->bytes;
    }
    if (member->path) {
        member->bytes = container_read_file(member->path);
    } else if (container->zip) {
        member->bytes = read_from_jar(container, member);
    } else {
        member->bytes = g_bytes_new_static("", 0);
    }
    return member->bytes;
}

char *container_describe(const Container *container, const Member *member) {
    return g_strconcat(container->name, container->kind == VOLUME_FOLDER ? "/" : ": ", member->name, NULL);
}
