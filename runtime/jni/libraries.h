// The C functions of a program: those in the libraries that it loads, and those that jvmc linked into it.
#pragma once

#include "classes/class.h"

// The compiler writes both tables, which a NULL name ends: see compiler/image/jni_use.c.
typedef struct LinkedSymbol {
    const char *name;
    void *address; // NULL if no input defined it
} LinkedSymbol;

extern const LinkedSymbol jvmc_linked_symbols[];
extern const char *const jvmc_linked_libraries[]; // the inputs' names, as System.loadLibrary takes them

// The function of this name that the classes of `loader` can use, or NULL. Can collect and throw.
void *jni_libraries_find(const Loader *loader, const char *symbol);

// Runs the JNI_OnLoad that is linked into the executable, unless it has begun. Can collect and throw.
void jni_libraries_start_linked(Loader *loader);

// Returns a handle of the dynamic linker, or NULL with an exception pending. Can collect.
void *jni_libraries_open(const char *path);
