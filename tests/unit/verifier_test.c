// The verifier refuses nothing in java.base, by stack maps or by inference.
// Links: compiler
#include "verifier/verifier.h"

#include <stdio.h>

#include "classes/resolve.h"
#include "classfile/parser.h"
#include "classpath/loading.h"
#include "unit.h"

enum { FEWEST_CLASSES = 6000 };

static Loading *start_loading(void) {
    g_autofree char *no_stubs = g_dir_make_tmp(NULL, NULL);
    Jdk *jdk = jdk_open(NULL, no_stubs);
    remove(no_stubs);
    return loading_start(jdk, class_path_new(jdk_release_of(jdk->class_file_version)));
}

static bool passes_both_ways(Loader *loader, const char *name) {
    Failure failure;
    Class *class = class_load(loader, name, &failure);
    bool passes = class && class_check_methods(class, &failure);
    if (passes) {
        class->file->major_version = VERSION_STACK_MAPS - 1;
        passes = class_check_methods(class, &failure);
    }
    if (!passes) {
        fprintf(stderr, "%s: %s: %s\n", name, failure.error, failure.message);
    }
    return passes;
}

TEST(every_class_of_java_base_passes) {
    Loading *loading = start_loading();
    g_autoptr(GPtrArray) members = container_list(jdk_module(loading->jdk, "java.base")->files);
    unsigned checked = 0;
    for (guint i = 0; i < members->len; i++) {
        const char *file_name = ((const Member *)members->pdata[i])->name;
        if (g_str_has_suffix(file_name, ".class") && strchr(file_name, '/')) {
            g_autofree char *name = g_strndup(file_name, strlen(file_name) - strlen(".class"));
            CU_ASSERT(passes_both_ways(&loading->loaders[ARCHIVE_BOOT], name));
            checked++;
        }
    }
    CU_ASSERT(checked > FEWEST_CLASSES);
}
