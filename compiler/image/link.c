// Spells the linker's command. It goes through a response file, since there may be thousands of objects.
#include "image/link.h"

#include <inttypes.h>
#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <string.h>

#include "base/fatal.h"
#include "host/progress.h"
#include "host/tool.h"
#include "host/whole_file.h"
#include "image/objects.h"

enum { LARGEST_PAGE_SIZE = 1 << 16 };

static void add(GString *command, const char *word) {
    g_string_append_c(command, '"');
    for (; *word; word++) {
        if (*word == '"' || *word == '\\') {
            g_string_append_c(command, '\\');
        }
        g_string_append_c(command, *word);
    }
    g_string_append(command, "\"\n");
}

static void add_all(GString *command, const GPtrArray *words) {
    for (unsigned i = 0; i < words->len; i++) {
        add(command, words->pdata[i]);
    }
}

static void add_library(GString *command, const char *folder, const char *prefix, const char *name) {
    g_autofree char *path = g_strdup_printf("%s/lib%s%s.a", folder, prefix, name);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fatal("%s: is missing; jvmc needs the lib folder that was built beside it", path);
    }
    add(command, path);
}

static void add_foreign_linker(GString *command, const Program *program, const char *folder) {
    g_autofree char *libffi = g_build_filename(folder, "libffi.a", NULL);
    if (!g_file_test(libffi, G_FILE_TEST_EXISTS)) {
        fprintf(stderr,
                "jvmc: warning: there is no foreign linker for %s, so java.lang.foreign.Linker will throw "
                "UnsatisfiedLinkError\n",
                program->target->triple);
        return;
    }
    add_library(command, folder, "jvmc_", "foreign");
    add(command, libffi);
}

// See runtime/library. The VM's threads outlive a `dlclose`, so the library must too.
static void add_entry_points(GString *command, const char *folder) {
    g_autofree char *exports = g_strconcat("--version-script=", folder, "/exports.map", NULL);
    add_library(command, folder, "jvmc_", "library");
    add(command, "-Xlinker");
    add(command, exports);
    add(command, "-Wl,--wrap=abort,--no-undefined,-Bsymbolic,-z,nodelete,-z,pack-relative-relocs");
    add(command, "-Wl,-z,start-stop-visibility=hidden");
}

// Nothing but a section or a weak symbol refers to a native method, so the runtime is linked whole.
static void add_runtime(GString *command, const Program *program, const char *library_folder) {
    g_autofree char *folder =
        g_build_filename(library_folder, program->target->triple, program->shared_library ? "shared" : NULL, NULL);
    add(command, "-Wl,--whole-archive");
    add_library(command, folder, "jvmc_", "runtime");
    add_library(command, folder, "jvmc_", program->collector->name);
    if (program->uses_jni) {
        add_library(command, folder, "jvmc_", "jni");
        // Weak references take nothing out of an archive.
        add(command, "-Wl,--undefined-glob=Java_*,--undefined-glob=JNI_On*");
    }
    if (program->shared_library) {
        add_entry_points(command, folder);
    } else if (program->uses_jni) {
        // To a library that was linked against libjvm.so, the executable stands in for it.
        add(command, "-Wl,-soname,libjvm.so,--export-dynamic-symbol=JNI_GetCreatedJavaVMs");
    }
    if (program->uses_foreign_linker) {
        add_foreign_linker(command, program, folder);
    }
    add(command, "-Wl,--no-whole-archive");
    if (program->zlib) {
        add(command, program->zlib);
    } else {
        add_library(command, folder, "jvmc_", "without_zlib");
    }
    if (strcmp(program->collector->name, boehm_fast_paths.name) == 0) {
        add_library(command, folder, "", "gc");
        add(command, "-Wl,--wrap=mmap"); // see heap/boehm/low_memory.h
    }
    // A JNI library may count on the VM having loaded it.
    add(command, program->uses_jni ? "-lm" : "-Wl,--push-state,--as-needed,-lm,--pop-state");
}

// See vm/closed_image.c and vm/native.h.
static void add_omissions(GString *command, const Program *program) {
    add(command, program->closure
                     ? "-Wl,--wrap=environment_load,--wrap=class_define,--wrap=class_verify,--wrap=class_file_of"
                     : "-Wl,-z,nostart-stop-gc");
    if (program->closed_world) {
        add(command, "-Wl,--wrap=interpreter_run,--wrap=operations_translate");
    }
}

void link_strip(const Program *program, const char *executable) {
    // Only the names of data have a colon: see names/symbols.h.
    const char *what = program->optimization == OPTIMIZE_SIZE ? "--strip-all" : "--strip-symbol=*:*";
    const char *objcopy = JVMC_LLVM_TOOLS "/llvm-objcopy";
    // Each unit leaves a symbol for its file, which counts as debugging information.
    const char *command[] = {objcopy, "--strip-debug", "--wildcard", what, "--", executable, NULL};
    if (!program->debug_info && !tool_run(command)) {
        fatal("the executable's symbols could not be stripped");
    }
}

static void run(const Program *program, GString *command, const char *output) {
    add(command, "-fuse-ld=lld");
    add(command, "--ld-path=" JVMC_LLVM_TOOLS "/ld.lld");
    g_string_append_printf(command, "-Wl,--threads=%u\n", program->jobs);
    // A full disk crashes a linker that writes through a mapping. LLVM 21 swapped the meanings of these two.
    add(command, LLVM_VERSION_MAJOR >= 21 ? "-Wl,--mmap-output-file" : "-Wl,--no-mmap-output-file");
    add(command, "--no-default-config");
    add(command, "-o");
    add(command, output);

    g_autofree char *response = g_strconcat("@", program->work_folder, "/link.arguments", NULL);
    whole_file_write(response + 1, command->str, -1);
    progress_note("%s holds %s", response + 1, g_strdelimit(command->str, "\n", ' '));
    if (!tool_run((const char *[]){tool_clang, response, NULL})) {
        fatal("the link failed");
    }
}

void link_run_clang(const Program *program, const GPtrArray *words, const char *output) {
    g_autoptr(GString) command = g_string_new(NULL);
    add_all(command, words);
    run(program, command, output);
}

void link_run(const Program *program, const char *library_folder, const GPtrArray *inputs, const char *output) {
    g_autoptr(GString) command = g_string_new("-pthread -Wl,--gc-sections,--build-id=fast\n");
    g_string_append_printf(command, "--target=%s -Wl,--section-start=" OBJECTS_SECTION "=%#" PRIx64 "\n",
                           program->target->triple, program->target->image_objects_address);
    // Headers that lie just below the objects share their page tables.
    g_string_append_printf(command, "-Wl,--image-base=%#" PRIx64 "\n",
                           program->target->image_objects_address - LARGEST_PAGE_SIZE);
    if (program->sysroot) {
        add(command, "--sysroot");
        add(command, program->sysroot);
    }
    add(command, program->static_link ? "-static" : program->shared_library ? "-shared" : "-no-pie");
    if (!program->debug_info) {
        add(command, "-Wl,--strip-debug");
    }
    add_omissions(command, program);
    add_all(command, program->objects);
    add_all(command, inputs);
    add_runtime(command, program, library_folder);
    run(program, command, output);
}
