// The file system as Java programs see it: the machine's, with the executable's archive mounted read-only in it
// (see embedded_files.h). The functions act as their POSIX namesakes. None touches the heap.
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

typedef struct Directory Directory;

// Allows as many open files as the system will, as `java` does. Servers count on it.
void files_raise_limit(void);

int files_open(const char *path, int flags, mode_t mode);
int files_stat(const char *path, struct stat *status);
int files_access(const char *path, int mode);
char *files_realpath(const char *path); // the caller frees the result

// Removes ".", ".." and needless slashes from an absolute path, in place, without looking at any file.
void files_collapse(char *path);

Directory *files_open_directory(const char *path);
Directory *files_adopt_directory(int descriptor); // as fdopendir
// The next name, less "." and "..", good until the next call. At the end it returns NULL and errno is 0.
const char *files_read_directory(Directory *directory);
int files_close_directory(Directory *directory);
