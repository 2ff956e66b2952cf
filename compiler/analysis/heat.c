#include "analysis/heat.h"

#include "findings/findings.h"

enum {
    SMALL_CLASS_PATH = 160 << 10, // bytes of reachable bytecode; optimising all of more would take minutes
    TABLE_SIZE = 2000,            // a method this long without a loop fills in a table
};

static const char *const busy_packages[] = {"java/io/",    "java/lang/",  "java/math/",         "java/nio/",
                                            "java/text/",  "java/util/",  "jdk/internal/math/", "jdk/internal/misc/",
                                            "sun/nio/ch/", "sun/nio/cs/", "jdk/internal/util/"};

static bool has_small_class_path(const Program *program) {
    static size_t size;
    for (guint i = size ? program->methods->len : 0; i < program->methods->len; i++) {
        const Method *method = program->methods->pdata[i];
        size += class_is_library(method->owner) ? 0 : method_code(method)->length;
    }
    return size <= SMALL_CLASS_PATH;
}

static bool share_package(const Class *left, const Class *right) {
    g_autofree char *left_package = g_path_get_dirname((left->host ? left->host : left)->name);
    g_autofree char *right_package = g_path_get_dirname(right->name);
    return strcmp(left_package, right_package) == 0;
}

static Heat library_heat(Method *method) {
    const Flow *flow = flow_of(method);
    bool is_table = !flow->has_loops && flow->code->length > TABLE_SIZE;
    for (size_t i = 0; i < G_N_ELEMENTS(busy_packages) && !is_table; i++) {
        if (g_str_has_prefix(method->owner->name, busy_packages[i])) {
            return HEAT_QUIET;
        }
    }
    return HEAT_IDLE;
}

Heat method_heat(const Program *program, Method *method) {
    const MethodProfile *counts = program->profile ? profile_of_method(program->profile, method) : NULL;
    if (counts) {
        return counts->peak >= profile_hot_count(program->profile) ? HEAT_HOT : HEAT_QUIET;
    }
    if (class_is_library(method->owner)) {
        return library_heat(method);
    }
    if (program->profile && profile_says_idle(program->profile, method)) {
        return HEAT_IDLE;
    }
    return has_small_class_path(program) || share_package(method->owner, program->main_class) ? HEAT_LIKELY
                                                                                              : HEAT_QUIET;
}
