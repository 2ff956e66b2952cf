// What the shared class code asks of the program that links it. The compiler and the runtime each define all of these,
// and class_file_of too.
#pragma once

#include "classes/class_group.h"

// The metadata lock, which is recursive. Nothing collects or blocks while it is held. The compiler needs none.
void environment_lock(void);
void environment_unlock(void);

// The newest major version of class files that the JDK accepts.
unsigned environment_class_file_version(void);

Loader *environment_boot_loader(void);

// The image's class that `loader` defined under this name, or NULL; always NULL in the compiler. `primitive` tells
// the type int from a class named "int".
Class *environment_find_prebuilt(const Loader *loader, const char *name, bool primitive);

// Finds a class, not an array, that loader_find does not know: asks the parent by class_load or a loader written in
// Java, or finds the bytes and calls class_define. A class that is not there is a "java/lang/NoClassDefFoundError"
// whose message is `name`.
Class *environment_load(Loader *loader, const char *name, Failure *failure);

// Decides whether `from`, which may have no mirror yet, can read a public class's module and is given its package.
// One of the two is CLASS_MODULAR. Call it without the lock.
bool environment_check_modules(const Class *from, const Class *class, Failure *failure);

// Called without the lock for each class that has been linked, arrays and primitives too, just before others can see
// it, and so after its supertypes and its component. The runtime sets each Method.entry, stores the constant values and
// makes the mirror; the compiler notes the class for the image. `source` is NULL for arrays and primitives. The bytes
// of a CLASS_HIDDEN class were generated for a call site: the compiler archives them under Class.name.
bool environment_admit(Class *class, const ClassSource *source, Failure *failure);
