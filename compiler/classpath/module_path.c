// Opens the modules that the resolver describes.
#include "classpath/module_path.h"

#include <string.h>

#include "base/fatal.h"
#include "classpath/folder.h"

static char *with_slashes(const char *name) {
    return g_strdelimit(g_strdup(name), ".", '/');
}

static PathModule *new_module(const char *name) {
    PathModule *module = g_new(PathModule, 1);
    *module = (PathModule){
        .name = g_strdup(name),
        .exported = g_hash_table_new(g_str_hash, g_str_equal),
        .seen = g_hash_table_new(g_str_hash, g_str_equal),
        .providers = g_hash_table_new(g_str_hash, g_str_equal),
        .declaration = g_string_new(""),
    };
    return module;
}

static void open_files(ClassPath *class_path, PathModule *module, const char *location) {
    g_autofree char *path = g_filename_from_uri(location, NULL, NULL);
    if (!path) {
        fatal("%s: the module %s is not in a file or a folder", location, module->name);
    }
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *folder = g_canonicalize_filename(path, NULL);
        module->files = container_new(VOLUME_FOLDER, folder);
        folder_add_tree(module->files, folder, "");
    } else {
        module->files = jar_open(path, class_path->release, true).container;
    }
    module->files->module = module;
    g_ptr_array_add(class_path->entries, module->files);
    g_ptr_array_add(class_path->modules, module);
}

// Tells whether the executable needs the line.
static bool read_line(ClassPath *class_path, PathModule *module, const char *key, const char *value) {
    if (strcmp(key, "location") == 0) {
        open_files(class_path, module, value);
        return false;
    }
    if (strcmp(key, "exports") == 0 || strcmp(key, "sees") == 0) {
        g_hash_table_add(*key == 'e' ? module->exported : module->seen, with_slashes(value));
        return false;
    }
    if (strcmp(key, "version") == 0) {
        module->version = g_strdup(value);
    } else if (strcmp(key, "package") == 0) {
        g_tree_insert(class_path->module_packages, with_slashes(value), module);
    } else if (strcmp(key, "provides") == 0) {
        g_autofree char *names = with_slashes(value);
        char **words = g_strsplit(names, " ", -1);
        g_hash_table_insert(module->providers, words[0], words + 1);
    }
    return true;
}

const char *module_path_read(ClassPath *class_path, const Jdk *jdk, const char *description, const char *main_module) {
    g_autoptr(GPtrArray) system_modules = jdk_list_modules(jdk);
    for (unsigned i = 0; i < system_modules->len; i++) {
        ((Module *)system_modules->pdata[i])->resolved = false;
    }
    const char *main_class = NULL;
    PathModule *module = NULL;
    g_auto(GStrv) lines = g_strsplit(description, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, " ", 2);
        if (g_strv_length(parts) < 2) {
            continue;
        }
        if (strcmp(parts[0], "module") == 0) {
            module = new_module(parts[1]);
            if (jdk_module(jdk, module->name)) {
                jdk_module(jdk, module->name)->resolved = true;
            }
        } else if (module && read_line(class_path, module, parts[0], parts[1])) {
            g_string_append_printf(module->declaration, "%s\n", *line);
        }
        if (module && strcmp(parts[0], "main") == 0 && g_strcmp0(module->name, main_module) == 0) {
            main_class = g_strdup(parts[1]);
        }
    }
    return main_class;
}
