// Finds and opens the JDK.
#include "classpath/jdk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/fatal.h"
#include "classpath/folder.h"
#include "classpath/jimage.h"
#include "classpath/module_graph.h"

#define SUPPORTED "jvmc works with JDK 17, 21 and 25; pass --jdk=DIR"

enum { MAJOR_VERSION_OFFSET = 6 };

static const char *const data_files[] = {
    "conf/jaxp.properties",
    "conf/logging.properties",
    "conf/net.properties",
    "conf/security",
    "lib/security",
    "lib/tzdb.dat",
    "release",
};

static const char *find_home(void) {
    const char *variable = g_getenv("JAVA_HOME");
    if (variable && *variable) {
        return variable;
    }
    g_autofree char *launcher = g_find_program_in_path("java");
    g_autofree char *real_launcher = launcher ? realpath(launcher, NULL) : NULL;
    if (!real_launcher) {
        fatal("found no JDK: there is no java on PATH; pass --jdk=DIR or set JAVA_HOME");
    }
    g_autofree char *bin = g_path_get_dirname(real_launcher);
    return g_path_get_dirname(bin);
}

static char *package_of(const char *name) {
    const char *slash = strrchr(name, '/');
    return g_strndup(name, slash ? (size_t)(slash - name) : 0);
}

static void note_package(Jdk *jdk, const char *file_name, Module *module) {
    g_autofree char *package = package_of(file_name);
    if (*package && g_str_has_suffix(file_name, ".class") && !g_tree_lookup(jdk->packages, package)) {
        g_tree_insert(jdk->packages, g_steal_pointer(&package), module);
    }
}

static void add_file(void *context, const char *module_name, const char *name, const uint8_t *bytes, size_t size) {
    Jdk *jdk = context;
    Module *module = jdk_module(jdk, module_name);
    if (!module) {
        module = g_new0(Module, 1);
        module->files = container_new(VOLUME_MODULE, module_name);
        g_tree_insert(jdk->modules, g_strdup(module_name), module);
    }
    container_add(module->files, name)->bytes = g_bytes_new_static(bytes, size);
    note_package(jdk, name, module);
}

static void read_modules(Jdk *jdk) {
    g_autofree char *path = g_build_filename(jdk->home, "lib", "modules", NULL);
    struct stat status;
    if (stat(path, &status) != 0) {
        g_autofree char *old_library = g_build_filename(jdk->home, "lib", "rt.jar", NULL);
        g_autofree char *inner_library = g_build_filename(jdk->home, "jre", "lib", "rt.jar", NULL);
        int error = errno;
        if (g_file_test(old_library, G_FILE_TEST_EXISTS) || g_file_test(inner_library, G_FILE_TEST_EXISTS)) {
            fatal("%s: is JDK 8 or older, but " SUPPORTED, jdk->home);
        }
        fatal("%s: is not a JDK: lib/modules: %s; pass --jdk=DIR or set JAVA_HOME", jdk->home, strerror(error));
    }
    jdk->identity = g_strdup_printf("%ju %ju %jd %jd.%ld", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino,
                                    (intmax_t)status.st_size, (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    GError *error = NULL;
    GMappedFile *file = g_mapped_file_new(path, FALSE, &error);
    if (!file) {
        fatal("%s: %s", path, error->message);
    }
    const uint8_t *bytes = (const uint8_t *)g_mapped_file_get_contents(file);
    const char *problem = jimage_read(bytes, g_mapped_file_get_length(file), add_file, jdk);
    if (problem) {
        fatal("%s: %s", path, problem);
    }
}

static void read_version(Jdk *jdk) {
    const Module *base = jdk_module(jdk, "java.base");
    const Member *object = base ? container_find_class(base->files, "java/lang/Object") : NULL;
    size_t size = 0;
    const uint8_t *bytes = object ? g_bytes_get_data(object->bytes, &size) : NULL;
    if (size < MAJOR_VERSION_OFFSET + 2) {
        fatal("%s: is not a JDK: it has no java.lang.Object", jdk->home);
    }
    jdk->class_file_version = (unsigned)bytes[MAJOR_VERSION_OFFSET] << 8 | bytes[MAJOR_VERSION_OFFSET + 1];
    unsigned release = jdk_release_of(jdk->class_file_version);
    if (release != 17 && release != 21 && release != 25) {
        fatal("%s: is JDK %u, but " SUPPORTED, jdk->home, release);
    }
}

static void read_stubs(Jdk *jdk, const char *folder) {
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        fatal("%s: is missing; jvmc needs the lib folder that was built beside it", folder);
    }
    jdk->stubs = container_new(VOLUME_STUBS, "stdlib-stubs");
    folder_add_tree(jdk->stubs, folder, "");
    g_autoptr(GPtrArray) members = container_list(jdk->stubs);
    for (unsigned i = 0; i < members->len; i++) {
        note_package(jdk, ((Member *)members->pdata[i])->name, jdk_module(jdk, "java.base"));
    }
}

Jdk *jdk_open(const char *home, const char *stubs_folder) {
    Jdk *jdk = g_new0(Jdk, 1);
    jdk->home = home ? home : find_home();
    jdk->modules = g_tree_new((GCompareFunc)strcmp);
    jdk->packages = g_tree_new((GCompareFunc)strcmp);
    read_modules(jdk);
    read_version(jdk);
    read_stubs(jdk, stubs_folder);
    module_graph_read(jdk);
    return jdk;
}

Module *jdk_module(const Jdk *jdk, const char *name) {
    return g_tree_lookup(jdk->modules, name);
}

Module *jdk_module_of_class(const Jdk *jdk, const char *class_name) {
    g_autofree char *package = package_of(class_name);
    Module *module = g_tree_lookup(jdk->packages, package);
    return module && module->resolved ? module : NULL;
}

GPtrArray *jdk_list_modules(const Jdk *jdk) {
    GPtrArray *list = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(jdk->modules); node; node = g_tree_node_next(node)) {
        g_ptr_array_add(list, g_tree_node_value(node));
    }
    return list;
}

Container *jdk_data_files(const Jdk *jdk) {
    Container *container = container_new(VOLUME_JAVA_HOME, "java.home");
    container_add(container, "conf/");
    container_add(container, "lib/");
    for (size_t i = 0; i < G_N_ELEMENTS(data_files); i++) {
        folder_add_tree(container, jdk->home, data_files[i]);
    }
    return container;
}
