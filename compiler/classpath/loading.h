// The compiler's class loaders: its side of classes/environment.h. Main thread only.
#pragma once

#include "classes/loader.h"
#include "classpath/class_path.h"
#include "classpath/jdk.h"

typedef struct Loading {
    Jdk *jdk;
    ClassPath *class_path;
    Loader loaders[ARCHIVE_APPLICATION + 1]; // by ArchiveLoader
    GPtrArray *classes;                      // every Class so far, each after its supertypes
    Container *generated;                    // the class files that were made for call sites
    bool is_starting;                        // what is loaded now, java loads before anything else of the program
    bool has_refusal;                        // modules have refused an access
    bool checks_permissions;                 // the class path asks java.security about a permission
} Loading;

// Call once, before any class is loaded.
Loading *loading_start(Jdk *jdk, ClassPath *class_path);

// Whether a failure came from a module or a sealed package, on which the run's options or the program have their say.
bool loading_may_succeed_later(const Failure *failure);

// What loading_start returned.
Loading *loading_current(void);
