// The classes of the class path by their supertypes, for guesses that must find classes which nothing names.
#pragma once

#include <glib.h>

// The names of all the classes that can be instantiated and are subtypes of this one, through classes of the class
// path. The first call reads every class file. The caller frees the array.
GPtrArray *class_index_subtypes(const char *name);

// The same for the classes whose names start with `prefix`, abstract or not.
GPtrArray *class_index_with_prefix(const char *prefix);
