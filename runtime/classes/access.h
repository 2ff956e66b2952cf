// Who may use what: section 5.4.4 of the JVM specification.
#pragma once

#include "classes/class.h"

// The same run-time package: one name and one loader.
bool class_same_package(const Class *first, const Class *second);

// By its modifiers alone.
bool class_is_accessible(const Class *from, const Class *class);

// By reads and exports alone, and by both. These can collect. `from` needs no mirror.
bool class_check_modules(const Class *from, const Class *class, Failure *failure);
bool class_check_access(const Class *from, const Class *class, Failure *failure);

// Whether an attribute that is a table of classes, such as NestMembers, holds this name.
bool class_file_lists(const ClassFile *file, const char *attribute, const char *name);

// A class whose claimed host cannot be loaded or disowns it is its own host. These can collect, and return NULL or
// false with no `failure->error` if Java code that they ran left an exception pending.
Class *class_nest_host(Class *class, Failure *failure);

// `named` is the class through which the member of `owner` was named. The caller words the IllegalAccessError.
bool member_is_accessible(Class *from, const Class *named, Class *owner, unsigned access, Failure *failure);
