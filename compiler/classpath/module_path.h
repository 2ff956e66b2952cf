// The resolved modules of the module path. They last as long as the process.
//
// compiler/resolver/ describes the boot layer in lines of a key, a space and a value. Names have dots.
//
//     module NAME                  starts a module; one of the JDK's has only this line and the next
//     main CLASS
//     location URI
//     version TEXT
//     package NAME
//     provides SERVICE CLASS...
//     exports NAME                 a package that it exports to all
//     sees NAME                    a package whose classes it may use; an empty name stands for the class path
#pragma once

#include "classpath/class_path.h"
#include "classpath/jdk.h"

// Its packages and classes have slashes.
struct PathModule {
    const char *name;
    const char *version; // or NULL
    Container *files;
    GHashTable *exported;  // a set of packages
    GHashTable *seen;      // likewise
    GHashTable *providers; // from a service to its classes, which end with NULL
    GString *declaration;  // the lines from which the executable makes its descriptor
};

// Adds the described modules to the class path, which must be complete, and resolves just the described ones of the
// JDK. Returns the main class that `main_module` declares, or NULL.
const char *module_path_read(ClassPath *class_path, const Jdk *jdk, const char *description, const char *main_module);
