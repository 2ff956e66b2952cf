#include "llvm/listing.h"

#include "findings/findings.h"
#include "host/whole_file.h"
#include "ssa/build.h"
#include "ssa/passes.h"
#include "llvm/units.h"

void listing_write(Program *program, const char *path) {
    g_autoptr(GPtrArray) functions = g_ptr_array_new();
    for (guint i = 0; i < program->methods->len; i++) {
        Method *method = program->methods->pdata[i];
        bool is_listed = !class_is_library(method->owner) && method_is_compilable(program, method);
        Graph *graph = is_listed ? graph_build(program, method) : NULL;
        if (graph) {
            graph_optimize(program, graph);
            g_ptr_array_add(functions, function_emit(program, graph));
            g_hash_table_add(program->compiled, method);
            graph_free(graph);
        }
    }
    g_autoptr(GByteArray) bytes = units_merge(program, functions);
    whole_file_write(path, bytes->data, (gssize)bytes->len);
}
