// Advice for a program that is not where the user said. Each result starts with "; ", or else is `otherwise`.
#pragma once

#include "classpath/class_path.h"

// For a file that does not exist: a program in its folder whose name is near, or lacks only the suffix.
const char *misnamed_file(const char *path, const char *otherwise);

// For an internal name: a class with a main method whose name is near, or lacks only its package.
const char *misnamed_class(const ClassPath *class_path, const char *name, const char *otherwise);

// For a class that is not found: a folder that was named, though its jars may have been meant.
const char *misnamed_jar_folder(const ClassPath *class_path, const char *otherwise);

// The dotted name of the class with a main method, if the container has just one; else NULL.
char *misnamed_only_main(const Container *container);
