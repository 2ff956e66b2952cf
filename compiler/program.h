// The program being built, as the stages hand it on: driver → analysis → code generation → image → link.
//
// Every class that the compiler loads goes into the image. Only the main thread loads or resolves anything.
#pragma once

#include <glib.h>

#include "classes/resolve.h"
#include "heap/fast_paths.h"
#include "target.h"

typedef enum Optimization { OPTIMIZE_NONE, OPTIMIZE_SPEED, OPTIMIZE_SIZE } Optimization;

typedef struct Program {
    // From the driver.
    const Target *target;
    const CollectorFastPaths *collector;
    const char *cpu;     // may be "native"
    const char *sysroot; // or NULL
    const char *zlib;    // the path of the target's, or NULL if it has none
    bool static_link;
    Optimization optimization;
    bool debug_info;
    bool interpret_class_path; // -Xint
    bool verbose;
    Loader *boot_loader;
    Loader *application_loader;
    Class *main_class;
    Method *main_method;
    const char *dump_folder;  // for each method's SSA form and each module's IR, or NULL
    const char *work_folder;  // private to this build, and removed after it
    const char *cache_folder; // or NULL when there is no usable one

    // From the analysis.
    GPtrArray *methods; // the Methods to compile

    // From code generation.
    GHashTable *compiled; // the set of Methods that have code; the others enter the interpreter
    GHashTable *literals; // the set of strings, in modified UTF-8, that the code names by symbol_literal
    GPtrArray *objects;   // paths of the object and assembly files to link, in this order
} Program;

void analysis_run(Program *program);
void codegen_run(Program *program);
