// The compiler's entry point, which runs the stages in order.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/load_tracking.h"
#include "analysis/reachability.h"
#include "base/fatal.h"
#include "closure/closure.h"
#include "debug/layouts.h"
#include "driver/application.h"
#include "driver/output.h"
#include "driver/shared_library.h"
#include "driver/sysroot.h"
#include "firmware/firmware.h"
#include "host/cache.h"
#include "host/progress.h"
#include "host/scratch.h"
#include "host/tool.h"
#include "image/archive_writer.h"
#include "image/carried.h"
#include "image/image.h"
#include "image/jni_use.h"
#include "image/link.h"
#include "image/selection.h"
#include "names/known_members.h"
#include "report/report.h"
#include "llvm/codegen.h"
#include "llvm/listing.h"

static char *find_library_folder(void) {
    GError *error = NULL;
    g_autofree char *self = g_file_read_link("/proc/self/exe", &error);
    if (!self) {
        fatal("cannot find jvmc's own folder: %s", error->message);
    }
    g_autofree char *folder = g_path_get_dirname(self);
    return g_build_filename(folder, "lib", NULL);
}

static void prepare_program(Program *program) {
    program->work_folder = scratch_make_folder(g_get_tmp_dir());
    if (!program->work_folder) {
        fatal("%s: cannot make a temporary folder in it: %s; set TMPDIR", g_get_tmp_dir(), strerror(errno));
    }
    tool_set_temporary_folder(program->work_folder);
    program->cache_folder = cache_open();
    program->compiled = g_hash_table_new(NULL, NULL);
    program->literals = g_hash_table_new(g_str_hash, g_str_equal);
    program->methods = g_ptr_array_new();
    program->objects = g_ptr_array_new();
}

static Jdk *open_jdk(const CommandLine *command_line, const char *library_folder) {
    g_autofree char *stubs = g_build_filename(library_folder, "stubs", NULL);
    return jdk_open(command_line->jdk, stubs);
}

static void finish_executable(const Program *program, const char *path) {
    if (program->report) {
        report_measure_code(program, path);
    }
    link_strip(program, path);
    if (program->report) {
        const char *staged = output_stage(program->report);
        report_write(program, path, staged);
        output_publish(staged, program->report);
    }
}

static void publish(const CommandLine *command_line, const char *staged) {
    output_publish(staged, command_line->output);
    progress_finish(command_line->output, g_hash_table_size(command_line->program.compiled));
}

static void emit_listing(CommandLine *command_line) {
    const char *staged = output_stage(command_line->output);
    listing_write(&command_line->program, staged);
    publish(command_line, staged);
}

static void build_firmware(CommandLine *command_line, const char *library_folder) {
    Program *program = &command_line->program;
    g_autofree char *shared = g_build_filename(library_folder, "firmware", NULL);
    g_autofree char *runtime = g_build_filename(library_folder, program->target->triple, NULL);
    Firmware firmware = {program, runtime, shared, command_line->output, command_line->link_inputs, .contents = NULL};
    program->static_library = command_line->output && g_str_has_suffix(command_line->output, ".a");
    firmware_configure(&firmware, command_line->flash, command_line->ram,
                       (const char *const *)command_line->vm_options->pdata);
    command_line->platform_api = g_build_filename(shared, "jvmc-firmware.jar", NULL);
    g_ptr_array_add(command_line->vm_options, g_strdup("--add-exports=java.base/jvmc.firmware=ALL-UNNAMED"));
    vm_options.is_for_firmware = true;
    Jdk *jdk = open_jdk(command_line, shared);
    application_load(command_line, jdk);

    progress_stage("analysis");
    program->closed_world = true;
    firmware_skip_initializers();
    closure_run(program, (const char *[]){NULL});
    firmware_select(&firmware);
    firmware_write_glue(&firmware);
    progress_stage("code");
    if (program->emit) {
        emit_listing(command_line);
        return;
    }
    codegen_run(program);
    progress_stage("image");
    firmware_write_image(&firmware);
    progress_stage("link");
    const char *staged = output_stage(command_line->output);
    if (program->static_library) {
        firmware_link_library(&firmware, staged);
    } else {
        firmware_link_image(&firmware, staged);
        finish_executable(program, staged);
    }
    publish(command_line, staged);
}

int main(int argc, char **argv) {
    CommandLine command_line = command_line_parse(argc, argv);
    Program *program = &command_line.program;
    progress_start(program->verbose);
    progress_stage("class path");
    prepare_program(program);
    program->profile = command_line.profiles->len ? profile_read(command_line.profiles) : NULL;
    g_autofree char *library_folder = find_library_folder();
    command_line.library_folder = library_folder;
    if (program->target->bare_metal) {
        build_firmware(&command_line, library_folder);
        return EXIT_SUCCESS;
    }
    sysroot_inspect(program, library_folder);
    if (program->shared_library) {
        shared_library_configure(program);
    }
    const Loading *loading = application_load(&command_line, open_jdk(&command_line, library_folder));
    known_members_resolve();

    progress_stage("closure");
    const char *const *options = (const char *const *)command_line.vm_options->pdata;
    if (program->closed_world || !program->obstacle) {
        closure_run(program, options);
    }
    if (program->obstacle) {
        progress_note("whole modules are carried, since the program %s", program->obstacle);
    }
    progress_stage("analysis");
    if (!program->closed_world && !command_line.interpret_all) {
        analysis_run(program);
    }
    load_tracking_choose(program);
    progress_stage("code");
    if (program->emit) {
        emit_listing(&command_line);
        return EXIT_SUCCESS;
    }
    codegen_run(program);
    progress_stage("image");
    selection_run(program);
    layouts_write(program);
    image_write(program, options);
    progress_stage("archive");
    carried_choose(loading, program, library_folder);
    jni_use_write(program, command_line.link_inputs);
    archive_writer_run(program, loading);
    progress_stage("link");
    const char *staged = output_stage(command_line.output);
    link_run(program, library_folder, command_line.link_inputs, staged);
    finish_executable(program, staged);
    publish(&command_line, staged);
    return EXIT_SUCCESS;
}
