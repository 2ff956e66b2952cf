// The program being built, as the stages hand it on: driver → analysis → code generation → image → link.
//
// Only the main thread loads or resolves anything; host/workers.h says what the others may do.
#pragma once

#include <glib.h>

#include "classes/resolve.h"
#include "contract/fast_paths.h"
#include "profile/profile.h"
#include "target.h"

typedef enum Optimization { OPTIMIZE_NONE, OPTIMIZE_SPEED, OPTIMIZE_SIZE } Optimization;

typedef enum Emit { EMIT_PROGRAM, EMIT_LLVM, EMIT_ASSEMBLY, EMIT_OBJECT } Emit;

typedef struct Closure Closure;

typedef struct Program {
    // From the driver.
    const Target *target;
    const CollectorFastPaths *collector;
    const char *cpu;     // may be "native"
    const char *sysroot; // or NULL
    const char *zlib;    // the path of the target's, or NULL if it has none
    bool static_link;
    bool static_library; // for firmware written in C, which needs no main method
    bool shared_library; // it has no main method either, and its `main_class` only marks the program's own package
    Optimization optimization;
    Emit emit;
    bool has_optimization_level; // the command line gave one
    bool debug_info;
    bool interpret_class_path; // -Xint
    bool closed_world;         // compile all that can run, and link no interpreter
    bool counts_profile;       // --profile-generate
    const Profile *profile;    // or NULL
    bool verbose;
    unsigned jobs; // how many threads may work at once
    Loader *boot_loader;
    Loader *application_loader;
    Class *main_class;
    Method *main_method;
    const char *source_root;  // of the packages that jvmc gave to javac, or NULL
    const GPtrArray *sources; // the files that it named then
    const char *dump_folder;  // for each method's SSA form and each module's IR, or NULL
    const char *report;       // the file of --report, or NULL
    const char *work_folder;  // private to this build, and removed after it
    const char *cache_folder; // or NULL when there is no usable one

    // From the analysis.
    GPtrArray *methods; // the Methods to compile
    bool uses_jni;
    bool uses_foreign_linker;

    // From the closure: one of these, unless it was not asked for.
    const Closure *closure; // all that can run
    const char *obstacle;   // what the program does that is dynamic, and the call chain

    // From code generation.
    GHashTable *compiled; // the set of Methods that have code; the others enter the interpreter
    GHashTable *literals; // the set of strings, in modified UTF-8, that the code names by symbol_literal
    GPtrArray *objects;   // the object and assembly files to link, in this order, with any options between

    // From image/selection.h.
    GPtrArray *image_classes;
    GHashTable *image_class_set;
} Program;

// Whether C can call this method of the main class.
static inline bool program_exports(const Program *program, const Method *method) {
    unsigned kind = method->access & (ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC | ACC_NATIVE);
    return program->static_library && kind == (ACC_PUBLIC | ACC_STATIC) && !strpbrk(method->descriptor, "L[") &&
           *method->name != '<';
}

static inline bool program_spares_flash(const Program *program) {
    return program->target->bare_metal && program->optimization == OPTIMIZE_SIZE;
}

// The smallest firmware does without the names and lines that stack traces need.
static inline bool program_keeps_traces(const Program *program) {
    return !program_spares_flash(program) || program->debug_info;
}
