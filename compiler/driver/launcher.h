// The method that a program starts with.
#pragma once

#include "classes/class.h"

// A static main(String[]) that launches the class as that release of `java` would. It may be that of a generated class,
// whose host is `class`. If the class cannot be launched, this ends the process with a message about `description`.
Method *launcher_find(Class *class, unsigned release, const char *description);

// The public static main(String[]) that the class declares or inherits, or NULL.
Method *launcher_find_traditional(const Class *class);
