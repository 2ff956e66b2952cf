// The application's class path, searched as `java` searches it. It lasts as long as the process.
#pragma once

#include "classpath/jar.h"

typedef struct ClassPath {
    unsigned release;       // the JDK's, for multi-release jars
    GPtrArray *entries;     // Containers: those of the class path, then one for each of `modules`
    GPtrArray *modules;     // the PathModules of the boot layer
    GTree *module_packages; // from names such as "a/b" to those
    GArray *claims;         // see classpath/sealing.h
    GPtrArray *missing;     // the paths that the user named and that do not exist
    GHashTable *visited;    // the real paths of the entries
} ClassPath;

ClassPath *class_path_new(unsigned release);

// Adds the entries of a list such as "classes:lib/a.jar", where a last name of * stands for the jars of a folder.
void class_path_add_list(ClassPath *class_path, const char *list);

// Adds a jar, then what its Class-Path names. See jar_open for `is_required`.
Jar class_path_add_jar(ClassPath *class_path, const char *path, bool is_required);

// Adds a folder that the user did not name: see folder_add_implied.
void class_path_add_implied(ClassPath *class_path, const char *path);

// These return NULL if there is none. A module's package hides that of the class path.
const PathModule *class_path_module_of(const ClassPath *class_path, const char *class_name);
Member *class_path_find(const ClassPath *class_path, const char *class_name, const Container **container);
