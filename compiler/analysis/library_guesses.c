#include "analysis/library_guesses.h"

#include "classpath/loading.h"
#include "findings/findings.h"

typedef enum Caller { ANYONE, OUTSIDE, OWN } Caller;

#define CALLS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ROOTS CALLS
#define NONE CALLS(NULL)

static const struct {
    Caller caller;
    const char *const *calls;
    SubsystemSet opens;
    const char *const *roots;
} implications[] = {
#define IMPLIED(caller, calls, opens, roots) {caller, calls, opens, roots},
#include "analysis/implied.def"
};

_Static_assert(G_N_ELEMENTS(implications) <= 64, "Reachability.implied has a bit for each");

// An application's own classes lie beside its main class, and share the first two parts of that one's package.
static bool is_own(const Program *program, const Class *class) {
    if (!program->main_class) {
        return false;
    }
    const char *main_name = program->main_class->name;
    const char *name = (class->host ? class->host : class)->name;
    const char *first = strchr(main_name, '/');
    const char *second = first ? strchr(first + 1, '/') : NULL;
    size_t length = first ? (size_t)((second ? second : first) + 1 - main_name) : 0;
    const ClassPath *class_path = loading_current()->class_path;
    const Container *home = NULL;
    const Container *container = NULL;
    return strncmp(name, main_name, length) == 0 && class_path_find(class_path, name, &container) &&
           class_path_find(class_path, main_name, &home) && container == home;
}

static bool counts_as(const Reachability *analysis, Caller caller) {
    const Class *user = analysis->current->owner;
    return caller == ANYONE || (subsystems_open_for(user) && (caller == OUTSIDE || is_own(analysis->program, user)));
}

static bool is_among(const Method *method, const char *const *prefixes) {
    while (*prefixes && !member_prefix_within(*prefixes, method->owner->name, method->name)) {
        prefixes++;
    }
    return *prefixes != NULL;
}

static void reach_roots_with_prefix(Reachability *analysis, const char *prefix) {
    g_autofree char *stem = g_strndup(prefix, strcspn(prefix, "."));
    const Module *module = jdk_module_of_class(loading_current()->jdk, stem);
    g_autoptr(GPtrArray) members = module ? container_list(module->files) : g_ptr_array_new();
    for (guint i = 0; i < members->len; i++) {
        const char *path = ((const Member *)members->pdata[i])->name;
        g_autofree char *name = g_str_has_prefix(path, stem) ? g_strndup(path, strcspn(path, ".")) : NULL;
        Class *class = name ? analysis_load(analysis, name) : NULL;
        for (unsigned j = 0; class && j < class->method_count; j++) {
            Method *method = &class->methods[j];
            reach_root(analysis, member_prefix_within(prefix, name, method->name) ? method : NULL);
        }
    }
}

static void follow_implications(Reachability *analysis, const Method *callee) {
    for (size_t i = 0; i < G_N_ELEMENTS(implications); i++) {
        if (!(analysis->implied >> i & 1) && is_among(callee, implications[i].calls) &&
            counts_as(analysis, implications[i].caller)) {
            analysis->implied |= UINT64_C(1) << i;
            reach_subsystems(analysis, implications[i].opens);
            for (const char *const *root = implications[i].roots; *root; root++) {
                reach_roots_with_prefix(analysis, *root);
            }
        }
    }
}

static void reach_algorithms(Reachability *analysis, const Module *module, const Class *interface) {
    static const char *const packages[] = {"sun/security/provider", "com/sun/crypto/provider", "sun/security/rsa",
                                           "sun/security/ec",       "sun/security/ec/ed",      NULL};
    g_autoptr(GPtrArray) members = container_list(module->files);
    for (guint i = 0; i < members->len; i++) {
        const char *path = ((const Member *)members->pdata[i])->name;
        g_autofree char *package = g_path_get_dirname(path);
        g_autofree char *class_name = g_strndup(path, strcspn(path, "."));
        Class *class = g_strv_contains(packages, package) ? analysis_load(analysis, class_name) : NULL;
        if (class && class_is_subtype(class, interface)) {
            reach_root(analysis, class_declared_method(class, "<init>", "()V"));
        }
    }
}

// MessageDigest.getInstance and its kin make one of the providers' classes that extend MessageDigestSpi.
static void guess_at_algorithms(Reachability *analysis, const Class *engine) {
    g_autofree char *name = g_strconcat(engine->name, "Spi", NULL);
    Class *interface = analysis_load(analysis, name);
    if (!interface || class_findings(interface)->reflected) {
        return;
    }
    class_findings(interface)->reflected = true;
    reach_algorithms(analysis, jdk_module(loading_current()->jdk, "java.base"), interface);
    const Module *curves = jdk_module(loading_current()->jdk, "jdk.crypto.ec");
    if (curves && curves->resolved) {
        reach_algorithms(analysis, curves, interface);
    }
}

void guess_at_library_call(Reachability *analysis, const Method *callee) {
    // What a closed executable can run is known, and none of it is found by name.
    if (!class_is_library(callee->owner) || analysis->program->closure) {
        return;
    }
    follow_implications(analysis, callee);
    if (!class_is_library(analysis->current->owner) && strcmp(callee->name, "getInstance") == 0) {
        guess_at_algorithms(analysis, callee->owner);
    }
}

static bool is_collection_package(const char *class_name) {
    return g_str_has_prefix(class_name, "java/util/") && !strchr(class_name + strlen("java/util/"), '/');
}

void guess_at_serial_methods(Reachability *analysis) {
    static const char *const names[] = {"readObject", "readResolve", "writeObject", "writeReplace", NULL};
    const GPtrArray *instances = class_findings(analysis_load(analysis, "java/io/Serializable"))->instances;
    for (guint i = 0; (analysis->open & WITH(SERIALIZATION)) && i < instances->len; i++) {
        for (Class *class = instances->pdata[i]; class; class = class->super) {
            bool is_likely = !class_is_library(class) || is_collection_package(class->name);
            for (unsigned j = 0; is_likely && j < class->method_count; j++) {
                reach_root(analysis, g_strv_contains(names, class->methods[j].name) ? &class->methods[j] : NULL);
            }
        }
    }
}
