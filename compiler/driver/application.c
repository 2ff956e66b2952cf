// Finds the main class as `java` would, for each kind of input.
#include "driver/application.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/fatal.h"
#include "classpath/manifest.h"
#include "classpath/sealing.h"
#include "driver/class_input.h"
#include "driver/habits.h"
#include "driver/javac.h"
#include "driver/launcher.h"
#include "driver/misnamed.h"
#include "driver/modules.h"
#include "driver/output.h"
#include "driver/shared_library.h"
#include "driver/signed_jars.h"
#include "options/options.h"
#include "verifier/verifier.h"

static void add_module_options(CommandLine *command_line, GHashTable *manifest, const char *header) {
    g_auto(GStrv) packages = manifest_words(manifest, header);
    for (char **package = packages; *package; package++) {
        // `java` ignores the other words.
        if (g_regex_match_simple("^[^/=]+/[^/=]+$", *package, G_REGEX_RAW, 0)) {
            char *option = g_strdup_printf("--%s=%s=ALL-UNNAMED", header, *package);
            g_ptr_array_add(command_line->vm_options, option);
            options_parse(&vm_options, (const char *[]){option, NULL});
        }
    }
}

// Spring Boot's launcher defines the program's classes at run time.
static void warn_of_nested_program(const char *path, GHashTable *manifest) {
    const char *main_class = g_hash_table_lookup(manifest, "start-class");
    const char *classes = g_hash_table_lookup(manifest, "spring-boot-classes");
    const char *jars = g_hash_table_lookup(manifest, "spring-boot-lib");
    if (main_class && classes && jars) {
        fprintf(stderr,
                "jvmc: warning: %s: its nested classes will be interpreted; to compile them, unzip it and pass -cp "
                "'%s:%s*' %s\n",
                path, classes, jars, main_class);
    }
}

static char *open_jar(CommandLine *command_line, ClassPath *class_path) {
    Jar jar = class_path_add_jar(class_path, command_line->input, true);
    if (jar.container->manifest_fault) {
        fatal("%s", jar.container->manifest_fault);
    }
    const char *name = g_hash_table_lookup(jar.manifest, "main-class");
    if (command_line->program.shared_library) {
        name = NULL;
    } else if (!name || !*name) {
        const char *only = misnamed_only_main(jar.container);
        fatal("%s: has no Main-Class in its manifest; name the main class: jvmc -cp %s %s", command_line->input,
              command_line->input, only ? only : "CLASS");
    }
    if (g_hash_table_contains(jar.manifest, "launcher-agent-class")) {
        fatal("%s: has a Launcher-Agent-Class, but jvmc runs no agents", command_line->input);
    }
    warn_of_nested_program(command_line->input, jar.manifest);
    add_module_options(command_line, jar.manifest, "add-exports");
    add_module_options(command_line, jar.manifest, "add-opens");
    return name ? g_strdelimit(g_strdup(name), ".", '/') : NULL;
}

static char *open_class_files(const CommandLine *command_line, const Jdk *jdk, ClassPath *class_path) {
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (unsigned i = 0; i < command_line->inputs->len; i++) {
        const char *path = command_line->inputs->pdata[i];
        const ClassFile *file = class_input_parse(jdk, container_read_file(path), path);
        g_autofree char *root = class_input_root_of_file(path, file->name);
        class_path_add_implied(class_path, root);
        g_ptr_array_add(files, (ClassFile *)file);
    }
    const ClassFile *first = files->pdata[0];
    return g_strdup((command_line_makes_library(command_line) ? first : class_input_choose_main(files))->name);
}

// Returns the main class's internal name, unless the modules must tell it or a shared library names none.
static char *build_class_path(CommandLine *command_line, const Jdk *jdk, ClassPath *class_path) {
    const char *list = command_line->class_path;
    const char *input = command_line->input;
    char *name = NULL;
    bool is_absent = input && access(input, F_OK) != 0 && errno == ENOENT;
    if (command_line->input_kind == INPUT_CLASS_FILE && is_absent && command_line->inputs->len == 1) {
        // It may be a.b.Main.class, or a/b/Main.class under a root of the class path.
        command_line->input_kind = INPUT_CLASS_NAME;
        name = g_strdelimit(g_strndup(input, strlen(input) - strlen(".class")), ".", '/');
        list = list ? list : ".";
    } else if ((command_line->input_kind == INPUT_JAR || command_line->input_kind == INPUT_SOURCE) && is_absent) {
        fatal("%s: %s%s", input, strerror(ENOENT), misnamed_file(input, ""));
    } else if (command_line->input_kind == INPUT_JAR) {
        name = open_jar(command_line, class_path);
    } else if (command_line->input_kind == INPUT_CLASS_FILE) {
        name = open_class_files(command_line, jdk, class_path);
    } else if (command_line->input_kind == INPUT_SOURCE) {
        g_ptr_array_add(class_path->entries, javac_compile(command_line, jdk, &name));
    } else if (command_line->input_kind == INPUT_CLASS_NAME) {
        name = g_strdelimit(g_strdup(command_line->input), ".", '/');
        list = list ? list : ".";
    }
    if (list) {
        class_path_add_list(class_path, list);
    }
    return name;
}

_Noreturn static void report_absent_main(const CommandLine *command_line, const ClassPath *class_path, char *name) {
    const char *input = command_line->input;
    if (command_line->input_kind == INPUT_JAR) {
        const char *advice = misnamed_class(class_path, name, "");
        fatal("%s: its Main-Class, %s, is missing from it%s", input, g_strdelimit(name, "/", '.'), advice);
    }
    if (g_str_has_suffix(input, ".class")) {
        fatal("%s: No such file, nor a class on the class path%s", input,
              misnamed_file(input, misnamed_class(class_path, name, "")));
    }
    if (command_line->input_kind == INPUT_CLASS_NAME && g_file_test(input, G_FILE_TEST_IS_REGULAR)) {
        fatal("%s: is not a class file, a source or a jar by its name%s", input,
              misnamed_file(input, habit_of_operand(input, "; for a jar, pass -jar")));
    }
    if (class_path->missing->len > 0) {
        const char *entry = class_path->missing->pdata[0];
        fatal("%s: No such file or directory, and the class %s is not on the rest of the class path%s", entry, input,
              habit_of_entry(entry, ""));
    }
    if (command_line->module_path) {
        fatal("%s: there is no such class on the class path; for one of a module, pass -m MODULE/%s", input, input);
    }
    const char *last_resort = g_file_test(input, G_FILE_TEST_IS_DIR)
                                  ? "; a folder goes in -cp, followed by the main class"
                                  : misnamed_jar_folder(class_path, "; check the name and -cp");
    fatal("%s: there is no such class on the class path%s", input,
          misnamed_class(class_path, name, misnamed_file(input, last_resort)));
}

// Says where the main class is, for messages, after checking its file.
static char *locate_main(const CommandLine *command_line, const Loading *loading, char *name) {
    const Container *container = NULL;
    Member *member = class_path_find(loading->class_path, name, &container);
    if (!member && (*name == '[' || !jdk_module_of_class(loading->jdk, name))) {
        report_absent_main(command_line, loading->class_path, name);
    }
    if (!member || command_line->input_kind == INPUT_CLASS_FILE || command_line->input_kind == INPUT_SOURCE) {
        return g_strdup(command_line->input);
    }
    char *description = container_describe(container, member);
    const ClassFile *file = class_input_parse(loading->jdk, container_read(container, member), description);
    if (strcmp(file->name, name) != 0 && !container->zip) {
        fatal("%s: holds the class %s; did you mean %s?", command_line->input,
              g_strdelimit(g_strdup(file->name), "/", '.'), description);
    }
    return description;
}

static void load_main(CommandLine *command_line, Loading *loading, char *name) {
    Program *program = &command_line->program;
    program->boot_loader = &loading->loaders[ARCHIVE_BOOT];
    program->application_loader = &loading->loaders[ARCHIVE_APPLICATION];
    if (!name) {
        program->main_class = shared_library_first_class(program);
        return;
    }
    g_autofree char *description = locate_main(command_line, loading, name);
    Failure failure;
    program->main_class = class_load(program->application_loader, name, &failure);
    if (!program->main_class || !class_verify(program->main_class, &failure)) {
        fatal("%s: cannot be loaded: %s: %s", description, g_strdelimit(g_strdup(failure.error), "/", '.'),
              failure.message);
    }
    if (program->shared_library || (program->static_library && !launcher_find_traditional(program->main_class))) {
        return;
    }
    program->main_method =
        launcher_find(program->main_class, jdk_release_of(loading->jdk->class_file_version), description);
    if (program->main_method->owner->host) {
        program->main_class = program->main_method->owner;
    }
}

static char *default_output(const CommandLine *command_line) {
    if (command_line->input_kind != INPUT_JAR) {
        const Class *class = command_line->program.main_class;
        g_autofree char *name = g_path_get_basename((class->host ? class->host : class)->name);
        return g_ascii_strdown(name, -1);
    }
    char *name = g_path_get_basename(command_line->input);
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
    return name;
}

static void review_class_path(CommandLine *command_line, const ClassPath *class_path) {
    for (unsigned i = 0; i < class_path->missing->len; i++) {
        const char *entry = class_path->missing->pdata[i];
        fprintf(stderr, "jvmc: warning: %s: is on the class path, but does not exist%s\n", entry,
                habit_of_entry(entry, ""));
    }
    for (unsigned i = 0; i < class_path->entries->len; i++) {
        const Container *entry = class_path->entries->pdata[i];
        g_ptr_array_add(command_line->files, (char *)entry->name);
        if (entry->manifest_fault) {
            fprintf(stderr, "jvmc: warning: %s; the manifest is ignored\n", entry->manifest_fault);
        }
        if (entry->partial) {
            fprintf(stderr,
                    "jvmc: warning: %s: holds too much to carry, so the executable gets its classes but no resources; "
                    "move the program to a folder of its own\n",
                    entry->name);
        }
    }
}

Loading *application_load(CommandLine *command_line, Jdk *jdk) {
    ClassPath *class_path = class_path_new(jdk_release_of(jdk->class_file_version));
    // Baked-in options may enable previews, and export packages to the class path.
    options_parse(&vm_options, (const char *const *)command_line->vm_options->pdata);
    g_autofree char *name = build_class_path(command_line, jdk, class_path);
    Loading *loading = loading_start(jdk, class_path);
    g_autofree char *module_main = modules_resolve(command_line, loading);
    sealing_find_claims(class_path);
    loading->is_starting = true;
    load_main(command_line, loading, name ? name : module_main);
    loading->is_starting = false;
    review_class_path(command_line, class_path);
    signed_jars_check(loading, command_line->program.cache_folder);
    if (!command_line->output && command_line->program.shared_library && !command_line->program.emit) {
        g_autofree char *stem = default_output(command_line);
        command_line->output = g_strconcat("lib", stem, ".so", NULL);
    }
    if (!command_line->output) {
        static const char *const suffixes[] = {"", [EMIT_LLVM] = ".ll", [EMIT_ASSEMBLY] = ".s", [EMIT_OBJECT] = ".o"};
        g_autofree char *stem = default_output(command_line);
        command_line->output = g_strconcat(stem, suffixes[command_line->program.emit], NULL);
    }
    output_check(command_line, loading);
    return loading;
}
