// Serves files and folders from the archive.
#include "jdk/internal/jvmc/embedded_files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "contract/image.h"
#include "jdk/internal/jvmc/files.h"
#include "vm/closed_image.h"

// These are the modes of ordinary files on a read-only file system, since a copy inherits them.
enum { FILE_MODE = 0644, FOLDER_MODE = 0755, LISTING_MODE = FILE_MODE | S_ISVTX };
enum { ALL_SEALS = F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE };

typedef struct Node {
    ArchiveFile file;     // of a folder, the first file in it
    size_t folder_length; // of a folder's name with its slash, which begins file.name
    bool is_folder;
} Node;

static const char *after_prefix(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

// Returns the volume that holds the path, or NULL, and the name within it.
static const Volume *volume_of(const char *path, const char **name) {
    const Volume *volume = jvmc_archive.java_home;
    const char *rest = after_prefix(path, EMBEDDED_JAVA_HOME);
    const char *digits = after_prefix(path, EMBEDDED_CLASS_PATH);
    if (digits != NULL) {
        char *end = NULL;
        unsigned long index = strtoul(digits, &end, 10);
        if (end == digits || index >= jvmc_archive.class_path_count + jvmc_archive.path_module_count) {
            return NULL;
        }
        volume = &jvmc_archive.class_path[index];
        rest = end;
    }
    if (rest == NULL || (rest[0] != '/' && rest[0] != '\0')) {
        return NULL;
    }
    *name = rest[0] == '/' ? rest + 1 : rest;
    return volume;
}

bool embedded_files_cover(const char *path) {
    const char *name = NULL;
    return volume_of(path, &name) != NULL;
}

// The name is kept unless a list of paths or a jar: URL could not hold it, or some locale could not spell it.
const char *embedded_files_jar_name(const Volume *volume) {
    ArchiveFile whole;
    if (!archive_find(volume, ARCHIVE_WHOLE_JAR, &whole)) {
        return NULL;
    }
    const char *name = volume->name;
    for (const unsigned char *letter = (const unsigned char *)name; *letter != '\0'; letter++) {
        if (*letter > '~' || *letter == ':' || *letter == '!') {
            return "application.jar";
        }
    }
    return name;
}

// Sets errno if it returns false.
static bool find_node(const char *path, Node *node) {
    char plain[PATH_MAX + 1];
    if (snprintf(plain, PATH_MAX, "%s", path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    files_collapse(plain);
    errno = ENOENT;
    const char *name = NULL;
    const Volume *volume = volume_of(plain, &name);
    if (volume != NULL && jvmc_image.closed) {
        closed_image_lacks("file", path);
    }
    *node = (Node){.file.volume = volume};
    const char *jar = volume != NULL ? embedded_files_jar_name(volume) : NULL;
    if (jar != NULL) {
        node->is_folder = name[0] == '\0';
        return (node->is_folder || strcmp(name, jar) == 0) && archive_find(volume, ARCHIVE_WHOLE_JAR, &node->file);
    }
    if (volume == NULL || archive_find(volume, name, &node->file)) {
        return volume != NULL;
    }
    node->is_folder = true;
    if (name[0] == '\0') {
        return true;
    }
    memcpy(plain + strlen(plain), "/", 2);
    node->folder_length = strlen(name);
    uint32_t first = archive_lower_bound(volume, name);
    if (first == archive_file_count(volume)) {
        return false;
    }
    node->file = archive_file_at(volume, first);
    return after_prefix(node->file.name, name) != NULL;
}

// The archive holds no times, so that builds are repeatable. Programs such as Clojure take a source instead of its
// class unless the class is newer.
static time_t modification_time(const Node *node) {
    struct stat executable;
    const char *extension = node->is_folder ? NULL : strrchr(node->file.name, '.');
    bool is_class = extension != NULL && strcmp(extension, ".class") == 0;
    return stat("/proc/self/exe", &executable) == 0 ? executable.st_mtime - !is_class : is_class;
}

int embedded_files_stat(const char *path, struct stat *status) {
    Node node;
    if (!find_node(path, &node)) {
        return -1;
    }
    *status = (struct stat){
        .st_mode = node.is_folder ? S_IFDIR | FOLDER_MODE : S_IFREG | FILE_MODE,
        .st_nlink = 1,
        .st_mtim.tv_sec = modification_time(&node),
        .st_size = node.is_folder ? 0 : node.file.size,
        // Together these tell every node from every other.
        .st_dev = (uintptr_t)node.file.volume,
        .st_ino = ((ino_t)node.file.index << 16) + (node.is_folder ? node.folder_length + 1 : 0),
    };
    return 0;
}

static bool write_contents(int descriptor, const ArchiveFile *file) {
    if (file->size == 0) {
        return true;
    }
    if (ftruncate(descriptor, file->size) != 0) {
        return false;
    }
    void *bytes = mmap(NULL, file->size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (bytes == MAP_FAILED) {
        return false;
    }
    archive_read(file, bytes);
    return munmap(bytes, file->size) == 0;
}

static bool write_listing(int descriptor, const Node *folder) {
    const Volume *volume = folder->file.volume;
    const char *previous = "";
    const char *jar = embedded_files_jar_name(volume);
    if (jar != NULL && dprintf(descriptor, "%s%c", jar, '\0') < 0) {
        return false;
    }
    for (uint32_t i = folder->file.index; jar == NULL && i < archive_file_count(volume); i++) {
        const char *name = archive_file_at(volume, i).name;
        if (folder->folder_length > 0 && strncmp(name, folder->file.name, folder->folder_length) != 0) {
            break;
        }
        name += folder->folder_length;
        size_t length = strcspn(name, "/");
        bool repeated = strncmp(name, previous, length + 1) == 0;
        if (length > 0 && !repeated && dprintf(descriptor, "%.*s%c", (int)length, name, '\0') < 0) {
            return false;
        }
        previous = name;
    }
    return lseek(descriptor, 0, SEEK_SET) == 0 && fchmod(descriptor, LISTING_MODE) == 0;
}

int embedded_files_open(const char *path, int flags) {
    if ((flags & O_ACCMODE) != O_RDONLY) {
        errno = EROFS;
        return -1;
    }
    Node node;
    if (!find_node(path, &node)) {
        return -1;
    }
    int descriptor = memfd_create("jvmc", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor < 0) {
        return -1;
    }
    bool written = node.is_folder ? write_listing(descriptor, &node) : write_contents(descriptor, &node.file);
    if (!written) {
        int error = errno;
        close(descriptor);
        errno = error;
        return -1;
    }
    // This fails only if a child process that is being started holds the mapping, and then nothing is lost.
    (void)fcntl(descriptor, F_ADD_SEALS, ALL_SEALS);
    return descriptor;
}

bool embedded_files_is_listing(int descriptor) {
    int error = errno;
    struct stat status;
    bool result = fcntl(descriptor, F_GET_SEALS) == ALL_SEALS && fstat(descriptor, &status) == 0 &&
                  status.st_mode == (S_IFREG | LISTING_MODE);
    errno = error;
    return result;
}
