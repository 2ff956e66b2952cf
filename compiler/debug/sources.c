// javac found each source under the root of the main one's packages, or was given it.
#include "debug/sources.h"

#include "findings/findings.h"

static char *find_compiled(const Program *program, const char *relative_path, const char *file) {
    g_autofree char *under_root = g_build_filename(program->source_root, relative_path, NULL);
    if (g_file_test(under_root, G_FILE_TEST_IS_REGULAR)) {
        return g_canonicalize_filename(under_root, NULL);
    }
    for (guint i = 0; i < program->sources->len; i++) {
        g_autofree char *name = g_path_get_basename(program->sources->pdata[i]);
        if (strcmp(name, file) == 0) {
            return g_canonicalize_filename(program->sources->pdata[i], NULL);
        }
    }
    return NULL;
}

char *source_path_of(const Program *program, const Class *class) {
    const char *file = class->source_file ? class->source_file : "generated";
    const char *slash = strrchr(class->name, '/');
    g_autofree char *path = g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - class->name) : 0, class->name, file);
    char *found = program->source_root && !class_is_library(class) ? find_compiled(program, path, file) : NULL;
    return found ? found : g_steal_pointer(&path);
}
