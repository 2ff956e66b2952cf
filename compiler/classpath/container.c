// Keeps the members of a container and reads them on first use.
#include "classpath/container.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/fatal.h"
#include "classpath/input_limits.h"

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

_Noreturn static void refuse_size(const char *description, size_t limit) {
    fatal("%s: is larger than the limit of %zu MB", description, (limit + 1) >> 20);
}

GBytes *container_read_up_to(const char *path, size_t limit) {
    struct stat status;
    FILE *file = fopen(path, "rbe");
    if (!file || fstat(fileno(file), &status) != 0) {
        fatal("%s: %s", path, strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        fatal("%s: is a folder, not a file", path);
    }
    if ((uint64_t)status.st_size > limit) {
        refuse_size(path, limit);
    }
    // A pipe or a device has no size, and perhaps no end.
    char *contents = NULL;
    size_t size = 0;
    for (size_t room = (size_t)status.st_size + 1; !contents || !feof(file); room = MIN(2 * room, limit + 1)) {
        contents = g_realloc(contents, room + 1);
        size += fread(contents + size, 1, room - size, file);
        if (ferror(file)) {
            fatal("%s: %s", path, strerror(errno));
        }
        if (size > limit) {
            refuse_size(path, limit);
        }
    }
    fclose(file);
    contents[size] = '\0';
    return g_bytes_new_take(contents, size);
}

GBytes *container_read_file(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISCHR(status.st_mode)) {
        fatal("%s: is a device, not a file", path);
    }
    return container_read_up_to(path, LIMIT_FILE_BYTES);
}

static GBytes *read_from_jar(const Container *jar, const Member *member) {
    zip_stat_t status;
    zip_file_t *file = zip_fopen_index(jar->zip, member->zip_index, 0);
    if (!file || zip_stat_index(jar->zip, member->zip_index, 0, &status) != 0) {
        fatal("%s: %s: %s", jar->name, member->name, zip_strerror(jar->zip));
    }
    if (status.size > LIMIT_FILE_BYTES) {
        refuse_size(container_describe(jar, member), LIMIT_FILE_BYTES);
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
