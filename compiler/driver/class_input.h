// Checks a class file that the user named as the program. Each fault ends the build with a line that names the file.
#pragma once

#include "classpath/jdk.h"

// `description` says where the bytes came from. The result lasts as long as the process.
const ClassFile *class_input_parse(const Jdk *jdk, GBytes *contents, const char *description);

// The folder in which `package`, such as "a/b" or "", is `folder`; NULL if `folder` does not end so.
char *class_input_root(const char *folder, const char *package);

// The class path's root that follows from the file's place and the name of the class in it.
char *class_input_root_of_file(const char *path, const char *class_name);
