// Checks a class file that the user named as the program. Each fault ends the build with a line that names the file.
#pragma once

#include "classpath/jdk.h"

// `description` says where the bytes came from. The result lasts as long as the process.
const ClassFile *class_input_parse(const Jdk *jdk, GBytes *contents, const char *description);

bool class_input_declares_main(const ClassFile *file);

// Of several ClassFiles: the first if it has or inherits a main method, else the only one that declares one, else the
// first after all. A choice between several others ends the build.
const ClassFile *class_input_choose_main(const GPtrArray *files);

// The folder in which `package`, such as "a/b" or "", is `folder`; NULL if `folder` does not end so.
char *class_input_root(const char *folder, const char *package);

// The class path's root that follows from the file's place and the name of the class in it.
char *class_input_root_of_file(const char *path, const char *class_name);
