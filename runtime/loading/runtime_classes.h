// Classes in a running program. Functions that fail leave an exception pending, and all but the last can collect.
#pragma once

#include "classes/resolve.h"
#include "heap/roots.h"

// Call once, before any other use of classes.
void classes_initialize(void);

// As class_load and class_array_of, but these throw. A NULL loader object is the boot loader.
Class *class_for_name(Object *loader_object, const char *name);
Class *class_array_or_throw(Class *component);

// As class_verify, but this throws. Reflection on a class's members calls it first, as does initialisation.
bool class_verify_or_throw(Class *class);

// Runs the initialiser as section 5.5 of the JVM specification has it. True also while this thread is running it.
bool class_initialize(Class *class);

// Every class has its mirror from the moment it is defined.
static inline Object *class_mirror(const Class *class) {
    return ref_decode(class->mirror);
}

// The root that holds the object for a STRING or CLASS constant, as long as the pool lasts.
const Ref *resolve_root(ConstantPool *pool, unsigned index);

// The loader of a java.lang.ClassLoader, which is made on first use; NULL is the boot loader. Does not collect.
Loader *loader_of(Object *loader_object);

// Calls loadClass of a custom loader and records the answer. Its ClassNotFoundException is left as it is.
Class *loader_ask(Loader *loader, const char *name);

// Those of the classes that are never unloaded.
void classes_visit_roots(RootVisitor *visitor);

// Of the classes that are not the image's, for java.lang.management.
typedef struct ClassCounts {
    _Atomic uint32_t defined;
    _Atomic uint32_t unloaded;
} ClassCounts;

extern ClassCounts class_counts;
