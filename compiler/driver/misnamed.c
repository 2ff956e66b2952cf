#include "driver/misnamed.h"

#include <string.h>

#include "driver/class_input.h"
#include "driver/near_miss.h"

const char *misnamed_file(const char *path, const char *otherwise) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const char *suffix = strrchr(name, '.');
    bool has_suffix = g_regex_match_simple(".\\.(class|jar|java)$", name, G_REGEX_RAW, 0);
    g_autofree char *stem = has_suffix ? g_strndup(name, (size_t)(suffix - name)) : g_strdup(name);
    NearMiss miss = {.word = stem};
    for (const char *other = NULL; listing && (other = g_dir_read_name(listing));) {
        if (g_regex_match_simple("^[^$]+\\.(class|jar|java)$", other, G_REGEX_RAW, 0)) {
            g_autofree char *other_stem = g_strndup(other, (size_t)(strrchr(other, '.') - other));
            g_autofree char *result = strchr(path, '/') ? g_build_filename(folder, other, NULL) : g_strdup(other);
            near_miss_consider(&miss, other_stem, result);
        }
    }
    return near_miss_advice(&miss, otherwise);
}

// Returns the dotted name of the class in a member, or NULL if it is no class file.
static char *class_name_of(const Member *member) {
    if (!g_str_has_suffix(member->name, ".class") || g_str_has_prefix(member->name, "META-INF/")) {
        return NULL;
    }
    return g_strdelimit(g_strndup(member->name, strlen(member->name) - strlen(".class")), "/", '.');
}

// Its name may show that the class path's root is wrong.
static const ClassFile *parse_if_main(Arena *arena, const Container *container, Member *member) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(container_read(container, member), &size);
    Failure failure;
    const ClassFile *file = class_file_parse(arena, bytes, size, UINT16_MAX, &failure);
    return file && class_input_declares_main(file) ? file : NULL;
}

static void consider_class(NearMiss *miss, const Container *container, Member *member) {
    g_autofree char *name = class_name_of(member);
    if (!name) {
        return;
    }
    NearMiss alone = {.word = miss->word};
    const char *nearest = NULL;
    for (const char *tail = name; tail; tail = strchr(tail, '.') ? strchr(tail, '.') + 1 : NULL) {
        size_t before = alone.best ? alone.distance : SIZE_MAX;
        near_miss_consider(&alone, tail, name);
        nearest = alone.best && alone.distance < before ? tail : nearest;
    }
    // The right class in a wrong package is as near as a name can be.
    const char *simple_name = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
    if (!nearest && strrchr(miss->word, '.') && strcmp(strrchr(miss->word, '.') + 1, simple_name) == 0) {
        nearest = miss->word;
    }
    Arena arena = {0};
    const ClassFile *file = nearest ? parse_if_main(&arena, container, member) : NULL;
    if (file) {
        bool is_in_place = strlen(file->name) == strlen(name);
        g_autofree char *path = container_describe(container, member);
        near_miss_consider(miss, nearest, is_in_place || container->zip ? name : path);
    }
    arena_free(&arena);
    g_free(alone.best);
}

const char *misnamed_class(const ClassPath *class_path, const char *name, const char *otherwise) {
    g_autofree char *dotted = g_strdelimit(g_strdup(name), "/", '.');
    NearMiss miss = {.word = dotted};
    for (unsigned i = 0; i < class_path->entries->len; i++) {
        g_autoptr(GPtrArray) members = container_list(class_path->entries->pdata[i]);
        for (unsigned j = 0; j < members->len; j++) {
            consider_class(&miss, class_path->entries->pdata[i], members->pdata[j]);
        }
    }
    return near_miss_advice(&miss, otherwise);
}

static gboolean is_jar_at_root(void *name, G_GNUC_UNUSED void *member, G_GNUC_UNUSED void *context) {
    return g_str_has_suffix(name, ".jar") && !strchr(name, '/');
}

const char *misnamed_jar_folder(const ClassPath *class_path, const char *otherwise) {
    for (unsigned i = 0; i < class_path->entries->len; i++) {
        const Container *entry = class_path->entries->pdata[i];
        if (!entry->zip && !entry->implied && g_hash_table_find(entry->members, is_jar_at_root, NULL)) {
            return g_strdup_printf("; for the jars in a folder, write '%s'", g_build_filename(entry->name, "*", NULL));
        }
    }
    return otherwise;
}

char *misnamed_only_main(const Container *container) {
    g_autoptr(GPtrArray) members = container_list(container);
    char *found = NULL;
    unsigned count = 0;
    for (unsigned i = 0; i < members->len && count < 2; i++) {
        g_autofree char *name = class_name_of(members->pdata[i]);
        Arena arena = {0};
        if (name && parse_if_main(&arena, container, members->pdata[i]) && count++ == 0) {
            found = g_steal_pointer(&name);
        }
        arena_free(&arena);
    }
    if (count > 1) {
        g_clear_pointer(&found, g_free);
    }
    return found;
}
