#include "driver/shared_library.h"

#include <string.h>

#include "base/fatal.h"
#include "classpath/loading.h"

void shared_library_check(const CommandLine *command_line) {
    const Program *program = &command_line->program;
    if (!target_for_shared_library(program->target)) {
        fatal("--shared: is only for %s", target_find(NULL)->triple);
    }
    if (program->static_link) {
        fatal("--static: a shared library uses its host's C library; drop one of --static and --shared");
    }
    if (program->closed_world) {
        fatal("--closed-world: the host of a shared library may look up any class; drop it or --shared");
    }
    if (strcmp(program->collector->name, precise_fast_paths.name) != 0) {
        fatal("--gc=%s: is only for executables", program->collector->name);
    }
    bool has_modules = command_line->module_path && command_line->added_modules->len;
    if (!command_line->input && !command_line->class_path && !has_modules) {
        fatal("--shared: no classes to compile; %s", command_line->module_path
                                                         ? "pass -m MODULE, or --add-modules=ALL-MODULE-PATH"
                                                         : "name a jar, a class or a source file, or pass -cp");
    }
}

void shared_library_configure(Program *program) {
    program->target = target_for_shared_library(program->target);
    program->obstacle = "is a shared library";
}

Class *shared_library_first_class(const Program *program) {
    const ClassPath *class_path = loading_current()->class_path;
    for (guint i = 0; i < class_path->entries->len; i++) {
        g_autoptr(GPtrArray) members = container_list(class_path->entries->pdata[i]);
        for (guint j = 0; j < members->len; j++) {
            const char *path = ((const Member *)members->pdata[j])->name;
            g_autofree char *name =
                g_str_has_suffix(path, ".class") ? g_strndup(path, strlen(path) - strlen(".class")) : NULL;
            Failure failure;
            Class *class = name ? class_load(program->application_loader, name, &failure) : NULL;
            if (class && !class->module) {
                return class;
            }
        }
    }
    if (class_path->missing->len > 0) {
        fatal("%s: No such file or directory", (char *)class_path->missing->pdata[0]);
    }
    fatal("--shared: the class path has no class that can be loaded; its entries must be the roots of packages");
}
