// Asks clang where it would find each library, so that the answer is the link's own.
#include "driver/sysroot.h"

#include <stdio.h>
#include <string.h>

#include "base/fatal.h"
#include "host/tool.h"

// Returns NULL if there is no such file.
static char *find_file(const Program *program, const char *name) {
    g_autofree char *target = g_strconcat("--target=", program->target->triple, NULL);
    g_autofree char *question = g_strconcat("-print-file-name=", name, NULL);
    g_autofree char *sysroot = program->sysroot ? g_strconcat("--sysroot=", program->sysroot, NULL) : NULL;
    g_autofree char *answer = tool_ask((const char *[]){tool_clang, target, question, sysroot, NULL});
    return strcmp(answer, name) == 0 ? NULL : g_steal_pointer(&answer);
}

static void require_file(const Program *program, const char *name) {
    const Target *target = program->target;
    g_autofree char *path = find_file(program, name);
    if (!path && program->sysroot) {
        fatal("--sysroot=%s: has no %s for %s; it needs the development files of glibc and libgcc", program->sysroot,
              name, target->triple);
    }
    if (!path) {
        fatal("--target=%s: its %s is missing; install %s, or pass --sysroot", target->triple, name, target->packages);
    }
}

static void require_runtime(const Program *program, const char *folder) {
    const Target *target = program->target;
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        fatal("--target=%s: jvmc was built without its runtime, %s; install %s and run scripts/build again",
              target->triple, folder, target->packages);
    }
    if (target != target_find(NULL) && strcmp(program->collector->name, boehm_fast_paths.name) == 0) {
        fatal("--gc=%s: is only for %s", program->collector->name, target_find(NULL)->triple);
    }
}

void sysroot_inspect(Program *program, const char *library_folder) {
    g_autofree char *folder = g_build_filename(library_folder, program->target->triple, NULL);
    require_runtime(program, folder);
    if (program->sysroot) {
        if (!g_file_test(program->sysroot, G_FILE_TEST_IS_DIR)) {
            fatal("--sysroot=%s: is not a folder", program->sysroot);
        }
    } else if (program->target == target_find(NULL)) {
        program->zlib = g_build_filename(folder, "libz.a", NULL);
        return;
    }
    require_file(program, program->static_link ? "libc.a" : "crt1.o");
    require_file(program, "libgcc.a");
    program->zlib = find_file(program, "libz.a");
    if (!program->zlib && !program->static_link) {
        program->zlib = find_file(program, "libz.so");
    }
    if (!program->zlib) {
        fprintf(stderr,
                "jvmc: warning: %s has no zlib, so java.util.zip will throw UnsatisfiedLinkError and the executable is "
                "not compressed; pass a --sysroot that has libz.a\n",
                program->sysroot ? program->sysroot : program->target->triple);
    }
}
