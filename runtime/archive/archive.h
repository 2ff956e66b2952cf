// The bytecode, resources and JDK data files that an executable carries, compressed.
//
// The archive is a list of volumes, each a sorted set of files. It is constant, needs no set-up and never touches the
// heap, so any thread may call these at any time. Names are UTF-8, with slashes and no leading one.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum ArchiveLoader { ARCHIVE_BOOT, ARCHIVE_PLATFORM, ARCHIVE_APPLICATION } ArchiveLoader;

typedef enum VolumeKind {
    VOLUME_MODULE,        // a JDK module's classes and resources
    VOLUME_ABSENT_MODULE, // a JDK module that was left out: only its module-info.class
    VOLUME_FOLDER,        // of the class path; it lists its folders too, as "a/b/"
    VOLUME_JAR,           // of the class path; in a multi-release jar, a name gives the version for the JDK
    VOLUME_STUBS,         // the classes of stdlib-stubs: overlays, and additions to the JDK
    VOLUME_GENERATED,     // the class files that the compiler generated for the image, as NAME.class
    VOLUME_JAVA_HOME,     // data files, such as "lib/tzdb.dat", and their folders, as "lib/"
} VolumeKind;

enum {
    VOLUME_DEFAULT_MODULE = 1 << 0, // the module is in the boot layer
};

// The name under which a VOLUME_JAR holds the jar itself, unless the target has no zlib to read it with.
#define ARCHIVE_WHOLE_JAR ""

// Among a closed image's data files. Each line is a module of the boot layer and its packages,
// with a space after each.
#define CLOSED_LAYER_FILE "boot-layer"

// Among the same files, if the compiled code has an access that modules refuse.
#define CLOSED_REFUSAL_FILE "refusal"

typedef struct Volume {
    uint16_t kind;   // VolumeKind
    uint16_t loader; // ArchiveLoader
    uint32_t flags;
    const char *name;    // a module's name, or a class-path entry's path as it was given to jvmc
    const uint8_t *data; // see archive/format.h
} Volume;

typedef struct ArchivePackage {
    const char *name;      // "java/lang"
    const Volume *module;  // a JDK module, or the folder or jar of a module of the module path
    uintptr_t is_exported; // to every module
} ArchivePackage;

// A module of the module path.
typedef struct ArchivePathModule {
    const char *name;
    const char *version;     // or NULL
    const char *declaration; // for jdk.internal.jvmc.EmbeddedModulePath
    const uint8_t *sees;     // a bit for each ArchivePackage that it may use, then one for the class path's classes
} ArchivePathModule;

// An entry of the class path has classes in a package that another has too, and one of those seals it.
typedef struct ArchiveClaim {
    uint32_t entry;
    uint16_t seals;
    uint16_t has_won; // the main class needs one of its classes, so it comes first
    const char *package;
} ArchiveClaim;

enum {
    ARCHIVE_LIMITS_MODULES = 1 << 0,     // no module can be seen but the roots
    ARCHIVE_CHECKS_PERMISSIONS = 1 << 1, // the program asks an access-control context about a permission
};

typedef struct Archive {
    uint32_t module_count;
    uint32_t class_path_count;
    uint32_t package_count;
    uint32_t path_module_count;
    uint32_t claim_count;
    uint32_t flags;
    const Volume *modules;          // all of the JDK's, sorted by name
    const Volume *class_path;       // in the order of search; then the files of each of `path_modules`
    const ArchivePackage *packages; // of the boot layer, sorted by name; the new packages of the stubs are java.base's
    const Volume *stubs;
    const Volume *generated;
    const Volume *java_home;
    const ArchivePathModule *path_modules;
    const ArchiveClaim *claims;
    const char *roots; // the boot layer's modules, between commas; NULL if they are those of a plain class path
} Archive;

extern const Archive jvmc_archive;

typedef struct ArchiveFile {
    const Volume *volume;
    const char *name;
    uint32_t index; // in its volume
    uint32_t size;
} ArchiveFile;

// These return NULL if there is none. A package is the first `length` bytes of `name`.
const Volume *archive_module(const char *name);
const ArchivePackage *archive_package(const char *name, size_t length);
const Volume *archive_package_module(const char *name, size_t length);

const ArchivePathModule *archive_path_module(const char *class_name);

static inline bool archive_is_of_jdk(const Volume *module) {
    return module->kind == VOLUME_MODULE || module->kind == VOLUME_ABSENT_MODULE;
}

// These return false if there is no such file.
bool archive_find(const Volume *volume, const char *name, ArchiveFile *file);
bool archive_find_class_in(const Volume *volume, const char *class_name, ArchiveFile *file);
bool archive_find_overlay(const char *class_name, const char *suffix, ArchiveFile *file); // among the stubs

// Finds a class that `loader` itself defines, with no delegation. One in a module's package comes from that module, or
// for the JDK from the stubs, and archive_package_module names its module; any other comes from the class path.
bool archive_find_class(ArchiveLoader loader, const char *class_name, ArchiveFile *file);

// Fills `bytes` with the file's `size` bytes.
void archive_read(const ArchiveFile *file, void *bytes);

// The bytes of a file that is not compressed, in place; else NULL.
const uint8_t *archive_stored_bytes(const ArchiveFile *file);

// Listing: files are in strcmp order, so those in a folder follow archive_lower_bound(volume, "folder/").
uint32_t archive_file_count(const Volume *volume);
ArchiveFile archive_file_at(const Volume *volume, uint32_t index);
uint32_t archive_lower_bound(const Volume *volume, const char *name); // the first file that is not before `name`
