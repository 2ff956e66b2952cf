// The file is an archive as ar(5) describes it. It has no index, since all of it is linked.
#include "llvm/bundle.h"

#include <ar.h>
#include <errno.h>

#include "base/fatal.h"

static void require(const Bundle *bundle, bool succeeded) {
    if (!succeeded) {
        fatal("%s: %s", bundle->path, g_strerror(errno));
    }
}

Bundle bundle_open(const Program *program) {
    Bundle bundle = {.path = g_build_filename(program->work_folder, "code.a", NULL)};
    bundle.file = fopen(bundle.path, "we");
    require(&bundle, bundle.file && fputs(ARMAG, bundle.file) != EOF);
    return bundle;
}

void bundle_add(Bundle *bundle, const GByteArray *object) {
    g_autofree char *name = g_strdup_printf("%u.o/", bundle->count++);
    require(bundle, fprintf(bundle->file, "%-16s%-12d%-6d%-6d%-8o%-10u" ARFMAG, name, 0, 0, 0, 0644, object->len) > 0);
    require(bundle, fwrite(object->data, object->len, 1, bundle->file) == 1);
    require(bundle, object->len % 2 == 0 || fputc('\n', bundle->file) != EOF);
}

void bundle_close(Bundle *bundle, Program *program) {
    require(bundle, fclose(bundle->file) == 0);
    g_ptr_array_add(program->objects, g_strdup("-Wl,--whole-archive"));
    g_ptr_array_add(program->objects, bundle->path);
    g_ptr_array_add(program->objects, g_strdup("-Wl,--no-whole-archive"));
}
