// The classes, fields and methods of contract/known.def, resolved in the JDK that the program uses.
#pragma once

#include "contract/known.h"

// Call once, before the others. A member that the JDK lacks ends the build with an error that names it.
void known_members_resolve(void);

Class *known_members_class(KnownClass id);
Field *known_members_field(KnownField id);
Method *known_members_method(KnownMethod id);

// A field that only the compiler knows by name, with the same error if it is missing.
Field *known_members_find_field(const char *class_name, const char *name);
