// Builds the class path from lists, wildcards and manifests.
#include "classpath/class_path.h"

#include <stdlib.h>
#include <string.h>

#include "classpath/folder.h"
#include "classpath/manifest.h"
#include "classpath/module_path.h"
#include "classpath/sealing.h"

ClassPath *class_path_new(unsigned release) {
    ClassPath *class_path = g_new(ClassPath, 1);
    *class_path = (ClassPath){
        .release = release,
        .entries = g_ptr_array_new(),
        .modules = g_ptr_array_new(),
        .module_packages = g_tree_new((GCompareFunc)strcmp),
        .claims = g_array_new(false, false, sizeof(Claim)),
        .missing = g_ptr_array_new(),
        .visited = g_hash_table_new(g_str_hash, g_str_equal),
    };
    return class_path;
}

// Tells whether the path exists and is new.
static bool visit(ClassPath *class_path, const char *path) {
    char *real_path = realpath(path, NULL);
    return real_path && g_hash_table_add(class_path->visited, real_path);
}

static Container *add_folder(ClassPath *class_path, const char *path) {
    Container *folder = container_new(VOLUME_FOLDER, path);
    g_ptr_array_add(class_path->entries, folder);
    return folder;
}

// The path that a URL of a Class-Path stands for, or NULL if it is not a file's.
static char *resolve_url(const char *jar_path, const char *url) {
    g_autofree char *scheme = g_uri_parse_scheme(url);
    if (scheme && g_ascii_strcasecmp(scheme, "file") != 0) {
        return NULL;
    }
    const char *escaped = scheme ? url + strlen("file:") : url;
    if (g_str_has_prefix(escaped, "//localhost/")) {
        escaped += strlen("//localhost");
    }
    g_autofree char *path = g_uri_unescape_string(escaped, NULL);
    if (!path || g_path_is_absolute(path)) {
        return g_steal_pointer(&path);
    }
    g_autofree char *folder = g_path_get_dirname(jar_path);
    return g_build_filename(folder, path, NULL);
}

// `base` is the path against which the jar's Class-Path is resolved.
static Jar add_jar(ClassPath *class_path, const char *path, const char *base, bool is_required) {
    Jar jar = jar_open(path, class_path->release, is_required);
    if (!jar.container) {
        return jar;
    }
    g_ptr_array_add(class_path->entries, jar.container);
    g_auto(GStrv) urls = manifest_words(jar.manifest, "class-path");
    for (char **url = urls; *url; url++) {
        g_autofree char *entry = resolve_url(base, *url);
        // Only a closing slash makes a URL a folder's.
        bool is_folder = g_str_has_suffix(*url, "/") || strcmp(*url, ".") == 0 || strcmp(*url, "..") == 0;
        if (!entry || !g_file_test(entry, is_folder ? G_FILE_TEST_IS_DIR : G_FILE_TEST_IS_REGULAR) ||
            !visit(class_path, entry)) {
            continue;
        }
        if (is_folder) {
            folder_add_implied(add_folder(class_path, entry), entry);
        } else {
            add_jar(class_path, entry, entry, false);
        }
    }
    return jar;
}

Jar class_path_add_jar(ClassPath *class_path, const char *path, bool is_required) {
    visit(class_path, path);
    // `java` follows the links of the jars that it is given, but not of those that their manifests name.
    g_autofree char *target = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
    return add_jar(class_path, path, target ? target : path, is_required);
}

void class_path_add_implied(ClassPath *class_path, const char *path) {
    if (visit(class_path, path)) {
        folder_add_implied(add_folder(class_path, path), path);
    }
}

static void add_entry(ClassPath *class_path, const char *path, bool is_named) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_ptr_array_add(class_path->missing, g_strdup(path));
    } else if (!visit(class_path, path)) {
        return;
    } else if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        folder_add_tree(add_folder(class_path, path), path, "");
    } else {
        // Build tools put all kinds of files on a class path.
        class_path_add_jar(class_path, path, is_named && g_str_has_suffix(path, ".jar"));
    }
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

// `java` leaves the order open; sorting makes builds repeatable.
static void add_wildcard(ClassPath *class_path, const char *pattern) {
    g_autofree char *prefix = g_strndup(pattern, strlen(pattern) - 1);
    g_autoptr(GDir) folder = g_dir_open(*prefix ? prefix : ".", 0, NULL);
    if (!folder) {
        g_ptr_array_add(class_path->missing, g_strdup(pattern));
        return;
    }
    g_autoptr(GPtrArray) jars = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        if (g_str_has_suffix(name, ".jar") || g_str_has_suffix(name, ".JAR")) {
            g_ptr_array_add(jars, g_strconcat(prefix, name, NULL));
        }
    }
    g_ptr_array_sort(jars, compare_paths);
    for (unsigned i = 0; i < jars->len; i++) {
        add_entry(class_path, jars->pdata[i], false);
    }
}

void class_path_add_list(ClassPath *class_path, const char *list) {
    g_auto(GStrv) paths = g_strsplit(list, ":", -1);
    for (char **path = paths; *path; path++) {
        if (!**path || strcmp(*path, ".") == 0) {
            class_path_add_implied(class_path, ".");
        } else if (strcmp(*path, "*") == 0 || g_str_has_suffix(*path, "/*")) {
            add_wildcard(class_path, *path);
        } else {
            add_entry(class_path, *path, true);
        }
    }
}

const PathModule *class_path_module_of(const ClassPath *class_path, const char *class_name) {
    g_autofree char *package = class_path->modules->len ? g_path_get_dirname(class_name) : NULL;
    return package ? g_tree_lookup(class_path->module_packages, package) : NULL;
}

Member *class_path_find(const ClassPath *class_path, const char *class_name, const Container **container) {
    const PathModule *module = class_path_module_of(class_path, class_name);
    if (module) {
        Member *member = container_find_class(module->files, class_name);
        *container = member ? module->files : *container;
        return member;
    }
    for (unsigned i = 0; i < class_path->entries->len - class_path->modules->len; i++) {
        Container *entry = class_path->entries->pdata[i];
        if (entry->partial) {
            folder_add_package(entry, class_name);
        }
        Member *member = container_find_class(entry, class_name);
        if (member) {
            *container = entry;
            return member;
        }
    }
    return NULL;
}
