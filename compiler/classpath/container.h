// A set of named files: a folder, a jar, a JDK module, or files in memory. It lasts as long as the process.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <zip.h>

#include "archive/archive.h"

// Its bytes are in memory, on disk or in the container's jar. A folder's name ends in a slash.
typedef struct Member {
    const char *name;
    GBytes *bytes;
    const char *path;
    zip_uint64_t zip_index;
} Member;

typedef struct PathModule PathModule;

typedef struct Container {
    VolumeKind kind;
    const char *name; // a module's name, or a path
    GHashTable *members;
    zip_t *zip;
    GBytes *zip_bytes;          // the whole file
    FILE *zip_file;             // which `zip` reads
    const char *manifest_fault; // a message, if the jar's manifest is malformed
    bool implied;               // a folder that the user did not name
    bool partial;             // a folder too large to carry, which lists the classes of a package once that is searched
    const PathModule *module; // the module of the module path whose files these are, or NULL
} Container;

Container *container_new(VolumeKind kind, const char *name);

// Copies the name. The new member replaces any other of that name.
Member *container_add(Container *container, const char *name);

// These return NULL if there is none.
Member *container_find(const Container *container, const char *name);
Member *container_find_class(const Container *container, const char *class_name);

// The caller frees the array. Its Members are sorted by name.
GPtrArray *container_list(const Container *container);

// The bytes belong to the member. Failing to read them ends the build.
GBytes *container_read(const Container *container, Member *member);

// Says where a member is, for messages: "classes/a/B.class" or "lib.jar: a/B.class". The caller frees it.
char *container_describe(const Container *container, const Member *member);

// Reads a whole file, or ends the build with a message that names it.
GBytes *container_read_file(const char *path);

// The same, for a file or a pipe of at most `limit` bytes.
GBytes *container_read_up_to(const char *path, size_t limit);
