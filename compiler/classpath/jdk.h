// The JDK whose class library a program uses, with the classes of stdlib-stubs. It lasts as long as the process.
#pragma once

#include "classpath/container.h"
#include "classpath/module_info.h"

typedef struct Module {
    Container *files;
    ModuleInfo info;
    ArchiveLoader loader;
    bool resolved;       // it is in the boot layer, so its classes can be loaded
    const char *carried; // why it is in the executable, or NULL
} Module;

typedef struct Jdk {
    const char *home;
    const char *identity; // changes whenever lib/modules does
    unsigned class_file_version;
    GTree *modules;  // from names to Modules
    GTree *packages; // from names such as "java/lang" to Modules
    Container *stubs;
    bool has_other_roots;  // the boot layer is not that of a plain class path
    bool needs_older_apis; // the program may run javac with --release
    const char *libjava;   // the path of our libjava.so, if the JDK's graphics libraries are carried
    bool is_limited;       // by --limit-modules
} Jdk;

// Opens the JDK that `home` is or leads to; if that is NULL, the one in JAVA_HOME, else that of the `java` on PATH.
Jdk *jdk_open(const char *home, const char *stubs_folder);

// The path of a program in bin/, which the caller frees. If there is none, the build ends with an error about `user`.
char *jdk_require_tool(const Jdk *jdk, const char *name, const char *user);

// The Java release that a major version of class files belongs to.
static inline unsigned jdk_release_of(unsigned class_file_version) {
    return class_file_version - 44;
}

// These return NULL if there is none. The second finds only resolved modules.
Module *jdk_module(const Jdk *jdk, const char *name);
Module *jdk_module_of_class(const Jdk *jdk, const char *class_name);

// The caller frees the array. Its Modules are sorted by name.
GPtrArray *jdk_list_modules(const Jdk *jdk);

// The data files that the class library reads from java.home.
Container *jdk_data_files(const Jdk *jdk);
