// Finds and opens the JDK.
#include "classpath/jdk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/fatal.h"
#include "classpath/folder.h"
#include "classpath/jimage.h"
#include "classpath/module_graph.h"

#define SUPPORTED "jvmc works with JDK 17, 21 and 25; pass --jdk=DIR"

enum { MAJOR_VERSION_OFFSET = 6 };

static const char *const data_files[] = {
    "conf/jaxp.properties", "conf/logging.properties",
    "conf/net.properties",  "conf/security",
    "lib/jrt-fs.jar",       "lib/security",
    "lib/tzdb.dat",         "release",
};

static bool holds(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

// `place` is a JDK, a java, or a prefix such as /usr whose bin/java is a link into a JDK. `origin` says who named it.
static const char *home_at(const char *place, const char *origin) {
    if (holds(place, "lib/modules")) {
        return place;
    }
    g_autofree char *launcher = g_build_filename(place, holds(place, "bin/java") ? "bin/java" : NULL, NULL);
    g_autofree char *real_launcher = g_file_test(launcher, G_FILE_TEST_IS_REGULAR) ? realpath(launcher, NULL) : NULL;
    const char *home = real_launcher ? g_canonicalize_filename("../..", real_launcher) : place;
    if (holds(home, "lib/modules")) {
        return home;
    }
    if (holds(home, "lib/rt.jar") || holds(home, "jre/lib/rt.jar")) {
        fatal("%s: is JDK 8 or older, but " SUPPORTED, home);
    }
    fatal("%s: is not a JDK, though %s: %s; pass --jdk with the folder that holds lib/modules", place, origin,
          access(place, F_OK) == 0 ? "it has no class library" : strerror(errno));
}

static const char *const graphics_files[] = {
    "lib/libawt.so",      "lib/libawt_headless.so", "lib/libfontmanager.so", "lib/libfreetype.so",
    "lib/libjavajpeg.so", "lib/liblcms.so",         "lib/libmlib_image.so",
};

static const char *find_home(const char *given) {
    const char *variable = g_getenv("JAVA_HOME");
    if (given || (variable && *variable)) {
        return given ? home_at(given, "--jdk names it") : home_at(variable, "JAVA_HOME names it");
    }
    const char *launcher = g_find_program_in_path("java");
    if (!launcher) {
        fatal("found no JDK: there is no java on PATH; pass --jdk=DIR or set JAVA_HOME");
    }
    return home_at(launcher, "it is the java on PATH");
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
        fatal("%s: %s", path, strerror(errno));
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
    jdk->home = find_home(home);
    jdk->modules = g_tree_new((GCompareFunc)strcmp);
    jdk->packages = g_tree_new((GCompareFunc)strcmp);
    read_modules(jdk);
    read_version(jdk);
    read_stubs(jdk, stubs_folder);
    module_graph_read(jdk);
    return jdk;
}

char *jdk_require_tool(const Jdk *jdk, const char *name, const char *user) {
    char *path = g_build_filename(jdk->home, "bin", name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) {
        fatal("%s: needs %s, which is missing; install a whole JDK, or pass --jdk", user, path);
    }
    return path;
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
    // Tools take this file for a sign that jrt: has the classes.
    container_add(container, "lib/modules")->bytes = g_bytes_new_static("", 0);
    if (jdk->libjava) {
        container_add(container, "lib/libjava.so")->path = jdk->libjava;
        for (size_t i = 0; i < G_N_ELEMENTS(graphics_files); i++) {
            folder_add_tree(container, jdk->home, graphics_files[i]);
        }
    }
    if (jdk->needs_older_apis) {
        folder_add_tree(container, jdk->home, "lib/ct.sym");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(data_files); i++) {
        folder_add_tree(container, jdk->home, data_files[i]);
    }
    return container;
}
