// The archive as a read-only file system, so that the library reads its data files and the class path's resources
// as it always does. The JDK's data files lie under EMBEDDED_JAVA_HOME. Entry N of the class path is the folder
// EMBEDDED_CLASS_PATH "N", or else the one jar in that folder. No real file can have such a name, since /proc/self/exe
// is no folder.
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

#include "archive/archive.h"

#define EMBEDDED_JAVA_HOME "/proc/self/exe/jdk"
#define EMBEDDED_CLASS_PATH "/proc/self/exe/classpath/"

// The file name of a class-path entry that appears as a jar, or NULL if it appears as a folder.
const char *embedded_files_jar_name(const Volume *volume);

bool embedded_files_cover(const char *path);

// These act as stat and open, on a path that is covered. An open file is a copy in anonymous memory.
int embedded_files_stat(const char *path, struct stat *status);
int embedded_files_open(const char *path, int flags);

// Whether this is an opened embedded folder, which reads as the names in it, each with its terminator.
bool embedded_files_is_listing(int descriptor);
