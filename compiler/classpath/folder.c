// Walks folders, following symbolic links as `java` does.
#include "classpath/folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/fatal.h"
#include "classpath/input_limits.h"
#include "elf/signature.h"
#include "host/scratch.h"

enum { IMPLIED_FILE_LIMIT = 20000, IMPLIED_BYTE_LIMIT = 64 << 20 };

typedef struct Walk {
    Container *container;
    const char *root;
    bool implied;
    uint64_t file_count;
    uint64_t byte_count;
} Walk;

typedef struct Ancestor Ancestor;
struct Ancestor {
    const Ancestor *parent;
    struct stat status;
};

static bool is_ancestor(const Ancestor *ancestor, const struct stat *status) {
    for (; ancestor; ancestor = ancestor->parent) {
        if (ancestor->status.st_dev == status->st_dev && ancestor->status.st_ino == status->st_ino) {
            return true;
        }
    }
    return false;
}

static bool is_over_limit(const Walk *walk) {
    return walk->file_count > (walk->implied ? IMPLIED_FILE_LIMIT : LIMIT_FILE_COUNT) ||
           walk->byte_count > (walk->implied ? IMPLIED_BYTE_LIMIT : LIMIT_FILE_BYTES);
}

// A folder that is only implied may hold anything of anyone's.
static bool is_readable(const Walk *walk, const char *path) {
    if (access(path, R_OK) == 0) {
        return true;
    }
    if (!walk->implied || g_str_has_suffix(path, ".class")) {
        fprintf(stderr, "jvmc: warning: %s: %s; it is left out\n", path, strerror(errno));
    }
    return false;
}

static void add_file(Walk *walk, const char *path, const char *name, const struct stat *status) {
    if (!S_ISREG(status->st_mode) || (status->st_mode & S_IXUSR && signature_found(path))) {
        return;
    }
    container_add(walk->container, name)->path = g_strdup(path);
    walk->byte_count += (uint64_t)status->st_size;
}

static void visit(Walk *walk, const char *name, const Ancestor *parent) {
    g_autofree char *path = g_build_filename(walk->root, name, NULL);
    Ancestor self = {.parent = parent};
    walk->file_count++;
    if (stat(path, &self.status) != 0 || is_ancestor(parent, &self.status) || !is_readable(walk, path)) {
        return;
    }
    if (!S_ISDIR(self.status.st_mode)) {
        add_file(walk, path, name, &self.status);
        return;
    }
    g_autofree char *prefix = g_strconcat(name, *name ? "/" : "", NULL);
    if (*name) {
        container_add(walk->container, prefix);
    }
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *child = NULL; folder && !is_over_limit(walk) && (child = g_dir_read_name(folder));) {
        if (!g_str_has_prefix(child, walk->implied ? "." : SCRATCH_PREFIX)) {
            g_autofree char *child_name = g_strconcat(prefix, child, NULL);
            visit(walk, child_name, &self);
        }
    }
}

void folder_add_tree(Container *container, const char *root, const char *name) {
    Walk walk = {.container = container, .root = root};
    visit(&walk, name, NULL);
    if (is_over_limit(&walk)) {
        fatal("%s: holds more than the limit of %d files or %d MB; move the program to a folder of its own", root,
              LIMIT_FILE_COUNT, (LIMIT_FILE_BYTES >> 20) + 1);
    }
}

void folder_add_implied(Container *container, const char *root) {
    Walk walk = {.container = container, .root = root, .implied = true};
    container->implied = true;
    visit(&walk, "", NULL);
    if (is_over_limit(&walk)) {
        g_hash_table_remove_all(container->members);
        container->partial = true;
    }
}

void folder_add_package(Container *container, const char *class_name) {
    const char *slash = strrchr(class_name, '/');
    g_autofree char *prefix = g_strndup(class_name, slash ? (size_t)(slash - class_name) + 1 : 0);
    g_autofree char *path = g_strconcat(container->name, "/", class_name, ".class", NULL);
    if (container_find_class(container, class_name) || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return;
    }
    g_autofree char *package_path = g_path_get_dirname(path);
    g_autoptr(GDir) folder = g_dir_open(package_path, 0, NULL);
    for (const char *child = NULL; folder && (child = g_dir_read_name(folder));) {
        g_autofree char *name = g_strconcat(prefix, child, NULL);
        if (g_str_has_suffix(child, ".class") && !container_find(container, name)) {
            folder_add_tree(container, container->name, name);
        }
    }
}
