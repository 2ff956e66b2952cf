// What the user asked for. A mistake ends the build with one line, and --help and --version end it with their text.
#pragma once

#include "program.h"

typedef enum InputKind {
    INPUT_NONE,
    INPUT_CLASS_NAME,
    INPUT_CLASS_FILE,
    INPUT_JAR,
    INPUT_SOURCE,
    INPUT_MODULE
} InputKind;

typedef struct CommandLine {
    InputKind input_kind;
    const char *input;
    GPtrArray *inputs;   // every .java file or every .class file, `input` first
    const char *surplus; // the first word that would be a second program

    // These are NULL when they are not given.
    const char *class_path;
    const char *module_path;
    const char *jdk;
    const char *encoding; // of the sources
    const char *output;
    const char *flash;
    const char *ram;
    const char *platform_api; // a jar of the target's own classes, which only javac needs

    const char *library_folder; // jvmc's own

    bool interpret_all;       // -Xint:all
    GPtrArray *added_modules; // names
    GPtrArray *profiles;      // paths
    GPtrArray *limited_modules;
    GPtrArray *link_inputs; // C objects, libraries and linker options
    GPtrArray *javac_options;
    GPtrArray *vm_options;
    GPtrArray *files; // the paths of all the files that were named

    Program program; // with the settings that come from options
} CommandLine;

CommandLine command_line_parse(int count, char **arguments);

static inline bool command_line_makes_library(const CommandLine *command_line) {
    return command_line->program.shared_library || command_line->program.static_library;
}
