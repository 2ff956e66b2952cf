// Fills containers from folders. Executables that jvmc built are left out, or each build would swallow the last.
#pragma once

#include "classpath/container.h"

// Adds the file or the whole folder at `root`/`name`, if there is one. `name` may be empty.
void folder_add_tree(Container *container, const char *root, const char *name);

// For a folder that the user did not name, which may be a whole home folder: hidden files are left out, and if the rest
// is too much the container is left empty and `partial`.
void folder_add_implied(Container *container, const char *root);

// Adds to a partial container the class files of the package that holds `class_name`.
void folder_add_package(Container *container, const char *class_name);
