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
} Loading;

// Call once, before any class is loaded.
Loading *loading_start(Jdk *jdk, ClassPath *class_path);

// Whether a failure came from a package that is not exported, which the run's options or the program may yet change.
bool loading_may_succeed_later(const Failure *failure);

// What loading_start returned.
Loading *loading_current(void);
