// What the choice of modules needs from a module-info.class (section 4.7.25 of the JVM specification).
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "classfile/class_file.h"

// The arrays hold names, which point into the class file.
typedef struct ModuleInfo {
    GPtrArray *required;  // the modules that it needs at run time
    GPtrArray *used;      // services
    GPtrArray *provided;  // services
    GHashTable *exported; // the set of packages, such as "java/lang", that it exports or opens to all
    bool is_root;         // it exports an API, and does not ask to stay out of the default set
} ModuleInfo;

// Returns false if the file is not a well-formed module declaration.
bool module_info_read(const ClassFile *file, ModuleInfo *info);
