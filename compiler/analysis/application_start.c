#include "analysis/application_start.h"

#include "findings/findings.h"

enum { LEAST_APPLICATION_METHODS = 1000, LEAST_CONSTANTS_OF_LARGE_CLASS = 400 };

// A NULL name stands for the class's instances, which the runtime makes.
static const struct {
    const char *class_name;
    const char *method_name;
} started[] = {
    {"java/lang/Boolean", "booleanValue"},
    {"java/lang/Character", "charValue"},
    {"java/lang/Class", "methodToString"},
    {"java/lang/ClassNotFoundException", "<init>"},
    {"java/lang/reflect/InvocationTargetException", "<init>"},
    {"java/lang/reflect/Proxy", "<init>"},
    {"jdk/internal/reflect/ConstantPool", NULL},
    {"jdk/internal/reflect/Reflection", "newIllegalAccessException"},
};

bool is_application(const Reachability *analysis) {
    return analysis->class_path_methods >= LEAST_APPLICATION_METHODS;
}

void reach_application_start(Reachability *analysis) {
    for (size_t i = 0; i < G_N_ELEMENTS(started); i++) {
        Failure failure;
        Class *class = class_load(analysis->program->boot_loader, started[i].class_name, &failure);
        if (started[i].method_name) {
            reach_methods(analysis, class, started[i].method_name);
        } else if (class) {
            reach_instance(analysis, class);
        }
    }
}

static bool is_large_and_common(const Class *class) {
    return class_is_base(class) && (class->access & ACC_PUBLIC) &&
           class->file->pool->count >= LEAST_CONSTANTS_OF_LARGE_CLASS;
}

void serve_interpreted_callers(const Reachability *analysis) {
    const GPtrArray *methods = analysis->program->methods;
    for (guint i = 0; i < methods->len; i++) {
        Method *method = methods->pdata[i];
        method_findings(method)->root |= (method->access & ACC_PUBLIC) && is_large_and_common(method->owner);
    }
}
