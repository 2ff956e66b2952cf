// Class loaders and the defining of classes, for compiler and runtime. What differs between the two is in
// classes/environment.h.
#pragma once

#include "classes/class.h"
#include "classfile/overlay.h"

// Probed linearly from `hash & mask`. A zeroed table is empty.
typedef struct ClassTable {
    Class **entries;
    uint32_t mask;
    uint32_t count;
} ClassTable;

typedef struct Constraint Constraint;

typedef struct NamedModule {
    const char *name;    // NULL for an unnamed one
    const char *version; // or NULL
} NamedModule;

// A zeroed Loader is a boot loader on the C heap. The metadata lock guards `arena` and `classes`.
struct Loader {
    Arena arena;              // everything about the classes that it defines
    ClassTable classes;       // those that it defined or was asked for, less the image's own
    Loader *parent;           // NULL only for the boot loader, where every chain ends
    const char *label;        // for messages: "'app'"; NULL reads as "'bootstrap'"
    Object *object;           // at run time its java.lang.ClassLoader, and a root while it lives
    bool custom;              // a program's own, which need not agree with its parent
    _Atomic bool has_modules; // named ones have been defined to it at run time
    bool tracks_use;          // in the compiler: none of its classes starts initialised
    ClassGroup *group;        // of a custom one, at run time
    Constraint *constraints;
    NamedModule (*module_of)(const char *class_name); // only the application loader has one, for the module path
};

// The module of the JDK or of the module path that holds a class. The JDK's have no version here.
static inline NamedModule class_module(const Class *class) {
    class = class_element(class);
    bool may_be_on_path = !class->module && class->loader->module_of;
    return may_be_on_path ? class->loader->module_of(class->name) : (NamedModule){class->module, NULL};
}

// A class's bytes and where they come from. The bytes must last as long as the loader.
typedef struct ClassSource {
    const uint8_t *bytes;
    size_t size;
    const uint8_t *overlays[OVERLAY_KIND_COUNT]; // class files, or NULL
    size_t overlay_sizes[OVERLAY_KIND_COUNT];
    const char *module; // the JDK module's name, or NULL
    uint16_t flags;     // CLASS_TRUSTED, CLASS_HIDDEN, CLASS_SKIPS_ACCESS, CLASS_MODULAR
    Class *host;        // of a hidden class: the class whose nest it joins, or NULL
    ClassGroup *group;  // NULL for the loader's
    const char *suffix; // of a hidden class: its Class.name is the name given or else the file's, a dot and this
    bool exclusive;     // if the loader has a class of that name, fail instead of returning that one
} ClassSource;

// Parses, loads the supertypes, links and enters the class in the loader's table. A NULL `name` accepts any.
// At run time this can collect. Call it without the metadata lock.
Class *class_define(Loader *loader, const char *name, const ClassSource *source, Failure *failure);

// Parses `source` and merges its overlay. Call it with the metadata lock.
ClassFile *class_source_parse(Arena *arena, const ClassSource *source, Failure *failure);

// Makes `file` the class's own, and the class the owner of its constant pools. Call it with the metadata lock.
void class_attach_file(Class *class, ClassFile *file);

// The class that the loader has defined or been asked for under this name, or NULL. Loads nothing.
Class *loader_find(Loader *loader, const char *name);

// Notes that asking `loader` for the class's name gives this class. Returns the class that then has the name, or
// NULL if that would break a loading constraint.
Class *loader_record(Loader *loader, Class *class, Failure *failure);

// Takes a class out of the table, if it is there. Call it with the metadata lock.
void loader_forget(Loader *loader, const Class *class);

// The ConstantValue of a static field, or NULL. Whoever gives a class its statics must store these, since a class
// with no other initialiser starts initialised: the image writer for its classes, and the runtime for the rest.
const Constant *field_constant_value(const Field *field);
