// Runs other programs, without a shell. Only the main thread does, and -v shows each command.
//
// A tool gets none of jvmc's environment but the search paths of programs and of their libraries, since variables such
// as LIBRARY_PATH and JDK_JAVAC_OPTIONS would change the output.
#pragma once

#include <stdbool.h>

// The clang of the LLVM that jvmc was built with.
extern const char tool_clang[];

// Where tools keep their temporary files from now on.
void tool_set_temporary_folder(const char *folder);

// The folder's path, or another name for it if tools would misread that. It lasts as long as `folder` does.
const char *tool_path_of_folder(const char *folder);

// `arguments` start with the program's path and end with NULL. The program's messages go to standard error.
// Tells whether it succeeded; one that cannot be started ends the build.
bool tool_run(const char *const *arguments);

// The same, but what the program prints is discarded.
bool tool_run_quietly(const char *const *arguments);

// Returns the line that the program prints, which the caller frees. Its failure ends the build.
char *tool_ask(const char *const *arguments);

// Tells whether the program succeeded, and gives its standard output, which the caller frees. The rest is discarded.
bool tool_capture(const char *const *arguments, char **output);

// Kills the tool that is running and waits for it. No other starts. This is for another thread, as the process ends.
void tool_abandon(void);
