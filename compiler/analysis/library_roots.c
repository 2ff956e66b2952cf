#include "analysis/library_roots.h"

#include "analysis/class_index.h"
#include "findings/findings.h"

void reach_public_methods(Reachability *analysis) {
    g_autoptr(GPtrArray) names = class_index_with_prefix("");
    for (guint i = 0; i < names->len; i++) {
        Failure failure;
        Class *class = class_load(analysis->program->application_loader, names->pdata[i], &failure);
        if (!class || class_is_library(class)) {
            continue;
        }
        reach_initialization(analysis, class);
        for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
            reach_root(analysis, method->access & ACC_PUBLIC ? method : NULL);
        }
    }
}
